package pcf.testing;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * One kind of reply, sent over standard output: a zero byte, the channel's letter, a length and that many bytes.
 * The zero sets a reply apart from any text that the JVM itself writes there.
 */
final class Channel extends OutputStream {
    static final Channel READY = new Channel('r');
    static final Channel STDOUT = new Channel('o');
    static final Channel STDERR = new Channel('e');
    /** This JVM should not be given another program. */
    static final Channel SPENT = new Channel('s');
    /** Ends a run, with its status. */
    static final Channel EXIT = new Channel('x');

    private static final DataOutputStream REPLIES =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    private final char letter;
    /** Made beforehand, since a program may have used up the heap. */
    private final byte[] single = new byte[1];

    private Channel(char letter) {
        this.letter = letter;
    }

    @Override
    public void write(int value) throws IOException {
        single[0] = (byte) value;
        write(single);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        synchronized (REPLIES) {
            REPLIES.writeByte(0);
            REPLIES.writeByte(letter);
            REPLIES.writeInt(length);
            REPLIES.write(bytes, start, length);
            REPLIES.flush();
        }
    }
}
