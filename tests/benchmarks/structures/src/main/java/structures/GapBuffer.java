package structures;

/** Text with a gap at the cursor, as an editor keeps it. */
public final class GapBuffer {
    private final char[] text;
    private int gapStart;
    private int gapEnd;

    public GapBuffer(int capacity) {
        text = new char[capacity];
        gapEnd = capacity;
    }

    public boolean type(char letter) {
        if (gapStart == gapEnd) {
            return false;
        }
        text[gapStart++] = letter;
        return true;
    }

    public void erase() {
        if (gapStart > 0) {
            gapStart--;
        }
    }

    public void left() {
        if (gapStart > 0) {
            text[--gapEnd] = text[--gapStart];
        }
    }

    public void right() {
        if (gapEnd < text.length) {
            text[gapStart++] = text[gapEnd++];
        }
    }

    public int length() {
        return text.length - (gapEnd - gapStart);
    }
}
