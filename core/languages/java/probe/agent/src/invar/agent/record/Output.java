package invar.agent.record;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Passes stdout or stderr on, and shows what is printed to the call that prints it. */
final class Output extends OutputStream {
    /** The frames of a stack trace, and the line numbers that loggers add. Any edit moves them. */
    private static final Pattern PLACES =
            Pattern.compile("(?m)^\\t+(at \\S+\\(.*|\\.\\.\\. \\d+ .*)\\R?|(?<=\\.java):\\d+");

    private final String name;
    private final PrintStream original;

    private Output(String name, PrintStream original) {
        this.name = name;
        this.original = original;
    }

    static void install() throws IOException {
        System.setOut(new PrintStream(new Output("stdout", System.out), true, "UTF-8"));
        System.setErr(new PrintStream(new Output("stderr", System.err), true, "UTF-8"));
    }

    static String withoutStacks(CharSequence text) {
        return PLACES.matcher(text).replaceAll("");
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        original.write(bytes, offset, length);
        Effects effects = CallStack.current().effects();
        if (effects != null && length > 0) {
            effects.print(name, new String(bytes, offset, length, StandardCharsets.UTF_8));
        }
    }

    @Override
    public void flush() {
        original.flush();
    }
}
