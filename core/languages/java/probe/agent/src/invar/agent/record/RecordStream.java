package invar.agent.record;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Buffers whole records. A test may overflow the stack in the middle of one; what was not committed
 * is then overwritten by the next record, so the file never holds half of one.
 */
final class RecordStream {
    private static final int FLUSH_BYTES = 1 << 16;
    private static final int LONGEST_NUMBER = 10;

    private final OutputStream file;
    private final int[] counts = new int[16];
    private byte[] buffer = new byte[2 * FLUSH_BYTES];
    private int committed;
    private int position;
    private int tag;

    RecordStream(Path path, byte[] header) throws IOException {
        file = new FileOutputStream(path.toFile());
        file.write(header);
    }

    void begin(int recordTag) {
        if (committed >= FLUSH_BYTES) {
            flush();
        }
        position = committed;
        tag = recordTag;
        number(recordTag);
    }

    /** Returns how many records with the same tag came before, which is this record's id. */
    int commit() {
        committed = position;
        return counts[tag]++;
    }

    void number(long value) {
        if (position + LONGEST_NUMBER > buffer.length) {
            buffer = Arrays.copyOf(buffer, buffer.length * 2);
        }
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            buffer[position++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[position++] = (byte) rest;
    }

    void signed(long value) {
        number(value << 1 ^ value >> 63);
    }

    void text(String text) {
        number(text.length());
        for (int i = 0; i < text.length(); i++) {
            number(text.charAt(i));
        }
    }

    void flush() {
        try {
            file.write(buffer, 0, committed);
            committed = 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
