import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.util.*;

/**
 * Runs a solution under the debugger, and records its lines and its tables of numbers. The format is in
 * model/judge/recording.h.
 *
 * <p>Usage: Trace RECORDING SIDE MOST_LINES CLASS_PATH MAIN_CLASS
 */
final class Trace {
    private static final int BORDER = 2; // Boards are often padded.
    private static final int OUTER_FRAMES = 3; // The board lives in one of these, and deeper ones only borrow it.
    private static final int NO_NUMBER = -99999;

    private final PrintWriter recording;
    private final int side;
    private final List<Field> statics = new ArrayList<>();
    private final Map<String, String> known = new HashMap<>();

    private Trace(PrintWriter recording, int side) {
        this.recording = recording;
        this.side = side;
    }

    public static void main(String[] arguments) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> launch = connector.defaultArguments();
        launch.get("options").setValue("-XX:+UseSerialGC -XX:-UsePerfData -Xss64m -DONLINE_JUDGE=1 -cp \"" + arguments[3] + '"');
        launch.get("main").setValue(arguments[4]);
        VirtualMachine machine = connector.launch(launch);
        try (PrintWriter recording = new PrintWriter(arguments[0], "UTF-8")) {
            pass(System.in, machine.process().getOutputStream());
            pass(machine.process().getErrorStream(), new ByteArrayOutputStream());
            Thread output = pass(machine.process().getInputStream(), System.out);
            if (new Trace(recording, Integer.parseInt(arguments[1])).follow(machine, Integer.parseInt(arguments[2])))
                output.join();
        } finally {
            machine.process().destroyForcibly();
        }
    }

    private static Thread pass(InputStream from, OutputStream to) {
        Thread thread = new Thread(() -> {
            try (OutputStream target = to) {
                for (int each = from.read(); each >= 0; each = from.read())
                    target.write(each);
            } catch (IOException ended) {
                // The solution need not read all of its input.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Tells whether the solution has ended. A breakpoint on each line is far quicker than stepping. */
    private boolean follow(VirtualMachine machine, int linesLeft) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        ClassPrepareRequest classes = requests.createClassPrepareRequest();
        for (String library : new String[] {"java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*"})
            classes.addClassExclusionFilter(library);
        classes.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) {
                    events.resume();
                    return true;
                }
                if (event instanceof ClassPrepareEvent)
                    watch(((ClassPrepareEvent) event).referenceType(), requests);
                if (event instanceof BreakpointEvent) {
                    if (side > 0)
                        recordTables(((BreakpointEvent) event).thread());
                    recording.println(((BreakpointEvent) event).location().lineNumber());
                    if (--linesLeft == 0) {
                        recording.println("!");
                        return false;
                    }
                }
            }
            events.resume();
        }
    }

    private void watch(ReferenceType type, EventRequestManager requests) {
        try {
            for (Location line : type.allLineLocations())
                requests.createBreakpointRequest(line).enable();
        } catch (AbsentInformationException generated) {
            return;
        }
        for (Field field : type.fields()) {
            if (field.isStatic() && isTable(field.signature()))
                statics.add(field);
        }
    }

    private static boolean isTable(String signature) {
        return signature.matches("\\[\\[[BSIJ]");
    }

    private void recordTables(ThreadReference thread) throws Exception {
        for (Field field : statics)
            record(field.toString(), field.declaringType().getValue(field));
        List<StackFrame> frames = thread.frames();
        for (StackFrame frame : frames.subList(Math.max(0, frames.size() - OUTER_FRAMES), frames.size())) {
            Method method = frame.location().method();
            if (!method.isStatic() && !method.isNative()) {
                for (Field field : method.declaringType().fields()) {
                    if (!field.isStatic() && isTable(field.signature()))
                        record(field.toString(), frame.thisObject().getValue(field));
                }
            }
            try {
                for (LocalVariable variable : frame.visibleVariables()) {
                    if (isTable(variable.signature()))
                        record(method.name() + '.' + variable.name(), frame.getValue(variable));
                }
            } catch (AbsentInformationException library) {
                // Its variables are not the solution's.
            }
        }
    }

    private List<Value> startOf(Value array) {
        int length = array == null ? 0 : Math.min(((ArrayReference) array).length(), side + BORDER);
        return length == 0 ? Collections.<Value>emptyList() : ((ArrayReference) array).getValues(0, length);
    }

    private void record(String name, Value table) {
        List<Value> rows = startOf(table);
        if (rows.size() < side)
            return;
        StringBuilder cells = new StringBuilder();
        for (int row = 0; row < side + BORDER; row++) {
            List<Value> values = startOf(row < rows.size() ? rows.get(row) : null);
            for (int column = 0; column < side + BORDER; column++)
                cells.append(' ').append(column < values.size() ? ((PrimitiveValue) values.get(column)).intValue() : NO_NUMBER);
        }
        if (!cells.toString().equals(known.put(name, cells.toString())))
            recording.println("= " + name + cells);
    }
}
