package invar.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What to run. Each line is a keyword, a tab and a value: "timeout" in seconds, "round" of
 * repetition, "class" to launch, "unitPrefix" for what goes before a class in the name of its
 * fixture, "only" for a test to choose, "skip" for one that an earlier process ran, "groups" or
 * "excludedGroups" for a tag expression, "abstractTests" if they are "overlooked", "stack" if it is
 * "large", and "includes" or "excludes" for a regular expression that a test's id must, or must
 * not, match.
 */
final class Plan {
    private final List<String> classes = new ArrayList<>();
    private final Set<String> only = new HashSet<>();
    private final Set<String> skipped = new HashSet<>();
    private final List<String> groups = new ArrayList<>();
    private final List<String> excludedGroups = new ArrayList<>();
    private final List<Pattern> includes = new ArrayList<>();
    private final List<Pattern> excludes = new ArrayList<>();
    private String unitPrefix = "";
    private int timeoutSeconds;
    private int round;
    private boolean overlooksAbstractTests;
    private boolean hasLargeStack;

    Plan(Path file) throws IOException {
        for (String line : Files.readAllLines(file)) {
            String[] words = line.split("\t", 2);
            read(words[0], words[1]);
        }
    }

    int timeoutSeconds() {
        return timeoutSeconds;
    }

    int round() {
        return round;
    }

    /** As Gradle does, when it looks for TestNG classes. */
    boolean overlooksAbstractTests() {
        return overlooksAbstractTests;
    }

    boolean hasLargeStack() {
        return hasLargeStack;
    }

    String unitPrefix() {
        return unitPrefix;
    }

    List<String> classes() {
        return classes;
    }

    List<String> groups() {
        return groups;
    }

    List<String> excludedGroups() {
        return excludedGroups;
    }

    /** For a test whose invocations are not known yet, the id has no suffix and stands for all. */
    boolean wants(String id) {
        return !skipped.contains(id) && (only.isEmpty() || only.contains(id))
                && includes.stream().allMatch(pattern -> pattern.matcher(id).matches())
                && excludes.stream().noneMatch(pattern -> pattern.matcher(id).matches());
    }

    /** For a framework whose groups are plain names. */
    boolean wantsGroups(Collection<String> ofTest) {
        return (groups.isEmpty() || !Collections.disjoint(groups, ofTest))
                && Collections.disjoint(excludedGroups, ofTest);
    }

    /** Ids are written one to a line, so they hold no control characters. */
    static String testId(String className, String name) {
        return (className + "#" + name).replaceAll("[\\p{Cntrl}\\p{Cs}]", " ");
    }

    private void read(String keyword, String value) {
        if (keyword.equals("timeout")) {
            timeoutSeconds = Integer.parseInt(value);
        } else if (keyword.equals("round")) {
            round = Integer.parseInt(value);
        } else if (keyword.equals("abstractTests")) {
            overlooksAbstractTests = value.equals("overlooked");
        } else if (keyword.equals("stack")) {
            hasLargeStack = value.equals("large");
        } else if (keyword.equals("unitPrefix")) {
            unitPrefix = value;
        } else if (keyword.equals("class")) {
            classes.add(value);
        } else if (keyword.equals("groups")) {
            groups.add(value);
        } else if (keyword.equals("excludedGroups")) {
            excludedGroups.add(value);
        } else if (keyword.equals("includes") || keyword.equals("excludes")) {
            (keyword.equals("includes") ? includes : excludes).add(Pattern.compile(value));
        } else {
            addWithItsTemplate(keyword.equals("only") ? only : skipped, value);
        }
    }

    private static void addWithItsTemplate(Set<String> ids, String id) {
        ids.add(id);
        ids.add(id.replaceFirst("\\[(?!]).*", ""));
    }
}
