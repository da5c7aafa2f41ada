<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.acme</groupId>
  <artifactId>shop</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.source>8</maven.compiler.source>
    <maven.compiler.target>8</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The compiler: a command on PATH, or a path given with -Dpcf=... -->
    <pcf>pcf</pcf>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>compile-pcf</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${pcf}</executable>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <arguments>
                <argument>build</argument>
                <argument>${project.basedir}/src/main/pcf/pricing.pcf</argument>
                <argument>--class=com.acme.Pricing</argument>
                <argument>--output=pricing.jar</argument>
              </arguments>
            </configuration>
          </execution>
          <!-- Among the project's own classes, javac sees the library and `mvn package` includes it. -->
          <execution>
            <id>unpack-pcf</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>jar</executable>
              <workingDirectory>${project.build.outputDirectory}</workingDirectory>
              <arguments>
                <argument>xf</argument>
                <argument>${project.build.directory}/pricing.jar</argument>
                <argument>com</argument>
                <argument>pcf</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.10.1</version>
      </plugin>
    </plugins>
  </build>
</project>
