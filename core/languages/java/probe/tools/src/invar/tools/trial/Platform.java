package invar.tools.trial;

import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Paths;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The part of the JDK that generated calls use. None of it reaches outside the process. */
final class Platform {
    /** What an Object may be. */
    static final String[] COMMON_TYPES = {"java.lang.String", "java.lang.Integer", "java.lang.Long",
            "java.lang.Double", "java.lang.Float", "java.lang.Boolean", "java.lang.Character",
            "java.math.BigInteger", "java.math.BigDecimal", "java.lang.Object", "java.util.List"};

    static final String[] PRODUCERS = {"java.io.BufferedReader.<init>(java.io.Reader)",
            "java.io.ByteArrayInputStream.<init>(byte[])", "java.io.ByteArrayOutputStream.<init>()",
            "java.io.File.<init>(java.lang.String)", "java.io.IOException.<init>(java.lang.String)",
            "java.io.PrintStream.<init>(java.io.OutputStream)",
            "java.io.PrintWriter.<init>(java.io.Writer)",
            "java.io.SequenceInputStream.<init>(java.io.InputStream,java.io.InputStream)",
            "java.io.StringReader.<init>(java.lang.String)", "java.io.StringWriter.<init>()",
            "java.lang.RuntimeException.<init>(java.lang.String)",
            "java.lang.StringBuffer.<init>(java.lang.String)",
            "java.lang.StringBuilder.<init>(java.lang.String)",
            "java.net.URI.create(java.lang.String)", "java.nio.ByteBuffer.wrap(byte[])",
            "java.nio.ByteBuffer.wrap(byte[],int,int)", "java.nio.CharBuffer.wrap(char[])",
            "java.nio.file.Paths.get(java.lang.String,java.lang.String[])",
            "java.security.MessageDigest.getInstance(java.lang.String)",
            "java.text.ParsePosition.<init>(int)", "java.text.SimpleDateFormat.<init>()",
            "java.time.Duration.ofMillis(long)", "java.time.Instant.ofEpochMilli(long)",
            "java.time.LocalDate.ofEpochDay(long)",
            "java.util.AbstractMap$SimpleEntry.<init>(java.lang.Object,java.lang.Object)",
            "java.util.BitSet.valueOf(byte[])", "java.util.Collections.reverseOrder()",
            "java.util.Comparator.naturalOrder()", "java.util.Date.<init>(long)",
            "java.util.GregorianCalendar.<init>(int,int,int)",
            "java.util.Optional.ofNullable(java.lang.Object)", "java.util.Properties.<init>()",
            "java.util.Random.<init>(long)", "java.util.TimeZone.getTimeZone(java.lang.String)",
            "java.util.UUID.<init>(long,long)",
            "java.util.regex.Pattern.compile(java.lang.String)"};

    /** Each is a class, and the name of a constant in it or "class". */
    static final String[] CONSTANTS = {"java.lang.Integer class", "java.lang.Object class",
            "java.lang.String class", "java.lang.String[] class", "java.util.List class",
            "int class", "java.nio.charset.StandardCharsets UTF_8",
            "java.nio.charset.StandardCharsets ISO_8859_1",
            "java.nio.charset.StandardCharsets UTF_16", "java.util.Locale ROOT",
            "java.util.Locale GERMANY", "java.time.temporal.ChronoUnit DAYS",
            "java.util.concurrent.TimeUnit SECONDS"};

    /** Through these, an object that the project returns is used, whatever its class. */
    private static final List<String> OBSERVERS = Arrays.asList("java.io.InputStream.read()",
            "java.io.InputStream.read(byte[],int,int)", "java.io.OutputStream.write(int)",
            "java.io.Reader.read()", "java.io.Reader.read(char[],int,int)",
            "java.io.Writer.write(java.lang.String)", "java.lang.Iterable.iterator()",
            "java.lang.Object.hashCode()", "java.lang.Runnable.run()", "java.nio.ByteBuffer.get()",
            "java.nio.ByteBuffer.asReadOnlyBuffer()", "java.util.stream.Stream.toArray()",
            "java.util.Properties.setProperty(java.lang.String,java.lang.String)");

    private Platform() {}

    /** A name for its texts, which says what they should look like. */
    static String parameterOf(Executable operation) {
        Class<?> owner = operation.getDeclaringClass();
        if (owner == MessageDigest.class) {
            return "algorithm";
        }
        return owner == File.class || owner == Paths.class ? "path" : owner.getSimpleName();
    }

    /** The methods of a class of the platform that may be called on its objects. */
    static List<Executable> methodsOf(Class<?> type) {
        boolean isCollections =
                type.isInterface() && Subject.packageOf(type.getName()).equals("java.util");
        List<Executable> methods = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            boolean isBasic = isCollections && Modifier.isAbstract(method.getModifiers())
                    && type != Comparator.class && !method.getName().equals("hashCode");
            if (isBasic || OBSERVERS.contains(ProjectLoader.idOf(method))) {
                methods.add(method);
            }
        }
        return methods;
    }
}
