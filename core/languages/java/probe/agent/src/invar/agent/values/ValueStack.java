package invar.agent.values;

import java.util.Arrays;

/** Tagged values that wait to become the children of a node. */
public final class ValueStack {
    private byte[] tags;
    private long[] payloads;
    private int size;

    ValueStack(int capacity) {
        tags = new byte[capacity];
        payloads = new long[capacity];
    }

    public int size() {
        return size;
    }

    public int tag(int index) {
        return tags[index];
    }

    public long payload(int index) {
        return payloads[index];
    }

    void push(int tag, long payload) {
        if (size == payloads.length) {
            tags = Arrays.copyOf(tags, size * 2);
            payloads = Arrays.copyOf(payloads, size * 2);
        }
        tags[size] = (byte) tag;
        payloads[size] = payload;
        size++;
    }

    void pushBoolean(boolean value) {
        push(Format.BOOLEAN, value ? 1 : 0);
    }

    void pushReal(double value) {
        push(Format.REAL, Double.doubleToLongBits(value));
    }

    void shrinkTo(int newSize) {
        size = newSize;
    }

    /** Orders the top values, so that equal sets become the same node whatever their hash order. */
    void sortFrom(int from) {
        for (int next = from + 1; next < size; next++) {
            byte tag = tags[next];
            long payload = payloads[next];
            int place = next;
            while (place > from && isAfter(place - 1, tag, payload)) {
                tags[place] = tags[place - 1];
                payloads[place] = payloads[place - 1];
                place--;
            }
            tags[place] = tag;
            payloads[place] = payload;
        }
    }

    private boolean isAfter(int index, byte tag, long payload) {
        return tags[index] == tag ? payloads[index] > payload : tags[index] > tag;
    }
}
