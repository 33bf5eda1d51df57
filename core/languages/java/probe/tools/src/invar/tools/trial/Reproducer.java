package invar.tools.trial;

import invar.tools.trial.Fact.Place;
import invar.tools.trial.Fact.View;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.json.JSONObject;

/** A test class in the project's own framework, with a method for each example. */
final class Reproducer {
    private enum Framework {
        JUPITER("org.junit.jupiter.api.Test", "org.junit.jupiter.api.Assertions"),
        JUNIT_4("org.junit.Test", "org.junit.Assert"),
        TEST_NG("org.testng.annotations.Test", "org.testng.AssertJUnit"),
        JUNIT_3("junit.framework.TestCase", "");

        final String marker;
        final String assertions;

        Framework(String marker, String assertions) {
            this.marker = marker;
            this.assertions = assertions;
        }
    }

    private static final String[] FILLED = {
            "private static <M extends java.util.Map> M filled(M map, Object... entries) {",
            "    for (int i = 0; i < entries.length; i += 2) {",
            "        map.put(entries[i], entries[i + 1]);", "    }", "    return map;", "}"};

    private final Subject subject;
    private final String name;
    private final Framework framework;
    private final Imports imports;
    private final List<String> members = new ArrayList<>();
    private int count;

    Reproducer(Subject subject, String stem, ProjectLoader loader) {
        this.subject = subject;
        name = stem.replaceAll("[^\\p{L}\\p{N}]", "") + "Test";
        framework = Arrays.stream(Framework.values())
                            .filter(it
                                    -> loader.getResource(it.marker.replace('.', '/') + ".class")
                                            != null)
                            .findFirst()
                            .orElse(Framework.JUNIT_4);
        imports = new Imports(subject);
        imports.add(framework.marker);
    }

    /**
     * The example has the index of the last step's "fact" to assert, or -1 for its message. Or it
     * has an "assertion", with a place for the result of each of the last "results" steps.
     */
    void add(Trial trial, JSONObject example) {
        Spelling spelling = new Spelling(trial, imports);
        List<String> body = example.has("assertion")
                ? assertLaw(trial, spelling, example.getString("assertion"),
                          example.getInt("results"))
                : assertFact(trial, spelling, factOf(trial, example.getInt("fact")));
        members.add("/** "
                + example.getString("comment").replace("*/", "* /").replace("\\u", "\\\\u")
                + " */");
        if (framework != Framework.JUNIT_3) {
            members.add("@Test");
        }
        members.add("public void testExample" + ++count + "() throws Throwable {");
        if (body.stream().anyMatch(line -> line.contains("calls"))) {
            body.add(0,
                    imports.nameOf(List.class) + "<String> calls = new "
                            + imports.nameOf(ArrayList.class) + "<>();");
        }
        body.forEach(line -> members.add("    " + line));
        members.add("}");
        members.add("");
    }

    JSONObject toJson() throws IOException {
        if (uses("filled(")) {
            members.addAll(Arrays.asList(FILLED));
            members.add("");
        }
        if (uses("Reading.")) {
            addReading();
        }
        String folder = subject.packageName().isEmpty()
                ? ""
                : subject.packageName().replace('.', '/') + "/";
        return new JSONObject().put("path", folder + name + ".java").put("text", text());
    }

    private static Fact factOf(Trial trial, int index) {
        Trial.Step last = trial.steps.get(trial.steps.size() - 1);
        String message = last.value.equals("null") ? null : last.value;
        return index < 0 ? new Fact("exception", new Place(null, "thrown"), View.MESSAGE, message)
                         : last.facts.all().get(index);
    }

    private static List<String> setUp(Trial trial, Spelling spelling, int end) {
        List<String> lines = new ArrayList<>();
        for (int step = 0; step < end; step++) {
            String ending = trial.steps.get(step).ending;
            if (ending.equals("returned")) {
                lines.add(spelling.statement(step, false));
            } else if (!ending.equals("skipped")) {
                lines.addAll(caught(spelling.expression(step), "// Both versions throw here."));
            }
        }
        return lines;
    }

    private static List<String> assertLaw(
            Trial trial, Spelling spelling, String assertion, int results) {
        int first = trial.terms.size() - results;
        List<String> lines = setUp(trial, spelling, first);
        Object[] calls = new Object[results];
        Arrays.setAll(calls, index -> spelling.expression(first + index));
        lines.add(String.format(assertion, calls));
        return lines;
    }

    private List<String> assertFact(Trial trial, Spelling spelling, Fact fact) {
        int last = trial.terms.size() - 1;
        List<String> lines = setUp(trial, spelling, last);
        List<String> call = new ArrayList<>();
        if (fact.aspect.equals("exception") || !trial.steps.get(last).ending.equals("returned")) {
            call.add("Throwable thrown = null;");
            call.addAll(caught(spelling.expression(last), "thrown = caught;"));
        } else {
            call.add((spelling.isVoid(last) ? "" : "Object result = ") + spelling.expression(last)
                    + ";");
        }
        if (fact.aspect.equals("calls")) {
            lines.add("calls.clear();");
        }
        lines.addAll(fact.aspect.equals("output") ? withOutputCaught(call) : call);
        String code = fact.code(spelling.variables);
        lines.add("assertEquals(" + Literals.spell(fact.value) + ", " + code + ");");
        return lines;
    }

    private static List<String> caught(String expression, String handler) {
        return Arrays.asList("try {", "    " + expression + ";", "} catch (Throwable caught) {",
                "    " + handler, "}");
    }

    private static List<String> withOutputCaught(List<String> call) {
        List<String> lines = new ArrayList<>(Arrays.asList(
                "java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();",
                "java.io.PrintStream out = System.out;", "java.io.PrintStream err = System.err;",
                "System.setOut(new java.io.PrintStream(printed, true));",
                "System.setErr(System.out);", "try {"));
        call.forEach(line -> lines.add("    " + line));
        lines.addAll(Arrays.asList(
                "} finally {", "    System.setOut(out);", "    System.setErr(err);", "}"));
        return lines;
    }

    private boolean uses(String word) {
        return members.stream().anyMatch(line -> line.contains(word));
    }

    private void addReading() throws IOException {
        try (BufferedReader source = new BufferedReader(new InputStreamReader(
                     Reading.class.getResourceAsStream("Reading.java"), StandardCharsets.UTF_8))) {
            String line = source.readLine();
            for (; !line.startsWith("/**"); line = source.readLine()) {
                if (line.startsWith("import ")) {
                    imports.needed.add(line.substring("import ".length(), line.length() - 1));
                }
            }
            for (; line != null; line = source.readLine()) {
                members.add(line.replace("final class", "private static final class"));
            }
        }
        members.add("");
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        if (!subject.packageName().isEmpty()) {
            text.append("package ").append(subject.packageName()).append(";\n\n");
        }
        if (framework != Framework.JUNIT_3) {
            String assertion = uses("assertTrue(") ? "assertTrue" : "assertEquals";
            text.append("import static " + framework.assertions + "." + assertion + ";\n\n");
        }
        imports.needed.forEach(type -> text.append("import ").append(type).append(";\n"));
        text.append("\n@SuppressWarnings({\"rawtypes\", \"unchecked\"})\n");
        text.append("public class ").append(name);
        text.append(framework == Framework.JUNIT_3 ? " extends TestCase {\n" : " {\n");
        for (String line : members.subList(0, members.size() - 1)) {
            text.append(line.isEmpty() ? "" : "    ").append(line).append('\n');
        }
        return text.append("}\n").toString();
    }
}
