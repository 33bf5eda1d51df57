package invar.tools.trial;

import invar.tools.trial.Fact.Place;
import invar.tools.trial.Fact.View;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** Takes the steps of one trial, and notes what each shows. */
final class Trial {
    static final class Step {
        String ending = "aborted";
        String value = "";
        String exception = "";
        int line;
        Facts facts;
    }

    final List<Term> terms;
    /** They end early after an accident. */
    final List<Step> steps = new ArrayList<>();
    final ProjectLoader loader;
    private final Subject subject;
    private final Evaluator evaluator;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private boolean readsAll;

    Trial(JSONObject json, Subject subject, ProjectLoader loader) {
        terms = Term.listOf(json.getJSONArray("steps"));
        this.subject = subject;
        this.loader = loader;
        evaluator = new Evaluator(loader);
    }

    /** Reading objects costs most of the time, so it can wait until the edit has run. */
    void run(boolean readsFromStart) {
        readsAll = readsFromStart || !subject.partsAtEdit;
        PrintStream errors = System.err;
        System.setOut(Output.INSTANCE.into(printed));
        System.setErr(System.out);
        Thread.currentThread().setContextClassLoader(loader);
        Watch.beginTrial();
        for (Term term : terms) {
            Step step = take(term);
            steps.add(step);
            if (step.ending.equals("slipped") || step.ending.equals("aborted")) {
                break;
            }
        }
        System.setErr(errors);
    }

    JSONObject toJson(boolean isExplained) {
        Spelling spelling = isExplained ? new Spelling(this, new Imports(subject)) : null;
        JSONArray array = new JSONArray();
        for (Step step : steps) {
            JSONObject json = new JSONObject()
                                      .put("ending", step.ending)
                                      .put("visible", Facts.digestOf(step.facts.visible))
                                      .put("state", Facts.digestOf(step.facts.state))
                                      .put("value", step.value)
                                      .put("exception", step.exception)
                                      .put("line", step.line);
            if (isExplained) {
                json.put("statement", spelling.brief(array.length())).put("facts", new JSONArray());
                step.facts.all().forEach(
                        fact -> json.append("facts", fact.toJson(spelling.variables)));
            }
            array.put(json);
        }
        return new JSONObject()
                .put("steps", array)
                .put("lines", new JSONArray(Watch.LINES.stream().toArray()))
                .put("novel", Watch.isNovel)
                .put("comparisons", Watch.isNovel ? Comparisons.toJson() : null);
    }

    private Step take(Term term) {
        Step step = new Step();
        step.facts = new Facts(subject, loader);
        evaluator.results.add(Evaluator.MISSING);
        printed.reset();
        evaluator.calls.clear();
        Watch.beginStep();
        try {
            evaluate(term, step);
            if (readsAll) {
                readSurroundings(term, step.facts);
            }
        } catch (Evaluator.NothingToWorkOn missing) {
            step.ending = "skipped";
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            step.ending = "aborted";
        }
        if (Watch.endStep()) {
            step.ending = "aborted";
        }
        return step;
    }

    private void evaluate(Term term, Step step)
            throws ReflectiveOperationException, Evaluator.NothingToWorkOn {
        Object result = null;
        Throwable thrown = null;
        try {
            result = evaluator.evaluate(term);
        } catch (InvocationTargetException wrapper) {
            thrown = wrapper.getCause();
        }
        step.line = Watch.lastChangedLine == 0 ? Watch.lastLine : Watch.lastChangedLine;
        readsAll |= step.line != 0;
        step.ending = thrown == null ? "returned" : endingOf(thrown);
        step.exception = thrown == null ? "" : thrown.getClass().getName();
        Place exception = new Place(null, "thrown");
        step.facts.add("exception", exception, View.THROWN,
                thrown == null ? null : thrown.getClass().getName());
        if (step.ending.equals("threw")) {
            step.value = String.valueOf(thrown.getMessage());
        } else if (thrown == null && term.is("call") && !term.type.isEmpty()) {
            step.value = result instanceof Boolean || result instanceof Integer ? "" + result : "";
            step.facts.read("result", new Place(null, "result"), readsAll ? result : null);
        }
        evaluator.results.set(steps.size(), thrown == null ? result : Evaluator.MISSING);
    }

    private void readSurroundings(Term term, Facts facts) throws IllegalAccessException {
        facts.add("output", new Place(null, "printed"), View.TEXT, Output.withoutStacks(printed));
        facts.add("calls", new Place(null, "calls"), View.TEXT, evaluator.calls.toString());
        for (Term part : term.is("call") ? term.parts : new ArrayList<Term>()) {
            if (part.is("variable")) {
                facts.read("argument", new Place(null, part.index()),
                        evaluator.results.get(part.index()));
            }
        }
    }

    private String endingOf(Throwable thrown) {
        if (thrown instanceof Error) {
            return thrown instanceof StackOverflowError ? "slipped" : "aborted";
        }
        StackTraceElement[] stack = thrown.getStackTrace();
        boolean isFromProject = stack.length > 0 && loader.isProjects(stack[0].getClassName());
        // The runtime's own message names variables, which a refactoring changes.
        boolean mayBeTheRuntimes = thrown instanceof NullPointerException
                || thrown instanceof ArrayIndexOutOfBoundsException
                || thrown instanceof ClassCastException || thrown instanceof ArrayStoreException
                || thrown instanceof NegativeArraySizeException
                || "/ by zero".equals(thrown.getMessage());
        return isFromProject && !mayBeTheRuntimes ? "threw" : "slipped";
    }
}
