import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Plays Stones through new Game(), toString(), turn() and isOver(), or with a second argument through play().
 * It reports on standard error what it finds, and driver.ts reads that.
 */
public class TroveDriver {
    /** More than any scripted game has, for a turn() that reads nothing. */
    private static final int MOST_TURNS = 200;

    /** Passes on what the game prints, and adds each state line unless the game prints that itself. */
    private static class Screen extends ByteArrayOutputStream {
        private final PrintStream out = System.out;
        private String due = "";

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (new String(bytes, start, length).startsWith(due)) due = "";
            showDue();
            super.write(bytes, start, length);
            out.write(bytes, start, length);
            out.flush();
        }

        void addState(String state) {
            showDue();
            if (!toString().trim().endsWith(state.trim())) due = state;
            reset();
        }

        void showDue() {
            if (!due.isEmpty()) out.println(due);
            due = "";
        }
    }

    public static void main(String[] args) throws Throwable {
        report("started");
        Screen screen = new Screen();
        System.setOut(new PrintStream(screen, true));
        try {
            drive(Class.forName(args[0]), screen, args.length > 1);
        } catch (ClassNotFoundException absent) {
            report("no class");
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } finally {
            screen.showDue();
        }
    }

    private static void drive(Class<?> type, Screen screen, boolean callsPlay) throws ReflectiveOperationException {
        Method toString = find(type, "toString");
        Method turn = find(type, "turn");
        Method isOver = find(type, "isOver");
        Method play = find(type, "play");
        Constructor<?> constructor;
        try {
            constructor = type.getDeclaredConstructor();
        } catch (NoSuchMethodException absent) {
            report("no constructor");
            return;
        }
        constructor.setAccessible(true);
        Object game = constructor.newInstance();
        report("constructed " + screen);
        if (callsPlay) {
            screen.reset();
            if (play != null) play.invoke(game);
            if (play != null && screen.size() == 0) report("silent play");
            return;
        }
        if (toString == null) return;
        showState(toString, game, screen);
        if (isOver != null && !saysGameIsOn(isOver, game)) {
            report("wrong isOver");
            isOver = null;
        }
        for (int turns = 0; turn != null && turns < MOST_TURNS; turns++) {
            turn.invoke(game);
            showState(toString, game, screen);
            if (isOver != null && Boolean.TRUE.equals(isOver.invoke(game))) {
                report("over");
                return;
            }
        }
    }

    private static void showState(Method toString, Object game, Screen screen) throws ReflectiveOperationException {
        int printed = screen.size();
        String state = String.valueOf(toString.invoke(game));
        if (screen.size() > printed) report("printing toString");
        report("state " + state);
        screen.addState(state);
    }

    /** An isOver() that fails before the first move must not cost the tasks before it. */
    private static boolean saysGameIsOn(Method isOver, Object game) throws IllegalAccessException {
        try {
            return Boolean.FALSE.equals(isOver.invoke(game));
        } catch (InvocationTargetException thrown) {
            return false;
        }
    }

    private static Method find(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() > 0) continue;
                method.setAccessible(true);
                return method;
            }
        }
        report("no " + name);
        return null;
    }

    private static void report(String text) {
        System.err.println("Driver: " + text.replace('\r', ' ').replace('\n', ' '));
    }
}
