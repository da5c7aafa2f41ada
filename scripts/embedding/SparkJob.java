import com.acme.Pricing;
import com.acme.Pricing.Item;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import pcf.runtime.FastFunc;
import pcf.runtime.Lazy;

/** Sends data, a promise and a closure that holds a long list through Spark's tasks and shuffles. */
public final class SparkJob {
    private SparkJob() {}

    public static void main(String[] arguments) {
        List<Item> items =
                LongStream.range(0, 100_000).mapToObj(n -> Item.of("item" + n, n)).collect(Collectors.toList());
        Lazy<FastFunc<String, Optional<Long>>> catalogue = Pricing.catalogue(items);
        FastFunc<String, Optional<Long>> priceOf = Pricing.catalogue(items).force();

        SparkConf settings = new SparkConf()
                .setAppName("pcf")
                .setMaster("local[2]")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.ui.enabled", "false");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            List<Item> wanted = Arrays.asList(items.get(7), items.get(99_999), items.get(7));
            long total = spark.parallelize(wanted, 2)
                    .distinct()
                    .map(item -> priceOf.apply(item.name()).get() + catalogue.force().apply(item.name()).get())
                    .reduce(Long::sum);
            System.out.println(total);
        }
    }
}
