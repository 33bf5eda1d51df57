package invar.tools.trial;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.regex.Pattern;

/** One stream for all trials, since a class may keep the one that it saw first. */
final class Output extends OutputStream {
    static final Output INSTANCE = new Output();
    /** Its lines move with every edit. */
    private static final Pattern STACK_ENTRY = Pattern.compile("(?m)^\t+(at |\\.\\.\\. ).*\n");

    private final PrintStream printer = new PrintStream(this, true);
    private ByteArrayOutputStream target;

    PrintStream into(ByteArrayOutputStream buffer) {
        target = buffer;
        return printer;
    }

    /** Output with a stack in it is not known. */
    static String withoutStacks(ByteArrayOutputStream buffer) {
        String text = buffer.size() == 0 ? "" : buffer.toString();
        return text.isEmpty() || STACK_ENTRY.matcher(text).find() ? "" : text;
    }

    @Override
    public void write(int unit) {
        target.write(unit);
    }
}
