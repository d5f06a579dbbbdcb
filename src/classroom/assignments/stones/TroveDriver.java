import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Plays Stones through new Game(), toString(), turn() and isOver(), as play() will from task 7 on. */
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
        System.err.println("Driver: started");
        Screen screen = new Screen();
        System.setOut(new PrintStream(screen, true));
        try {
            play(Class.forName(args[0]), screen);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } finally {
            screen.showDue();
        }
    }

    private static void play(Class<?> type, Screen screen) throws ReflectiveOperationException {
        Constructor<?> constructor;
        try {
            constructor = type.getDeclaredConstructor();
        } catch (NoSuchMethodException absent) {
            System.err.println("Driver: no constructor");
            return;
        }
        constructor.setAccessible(true);
        Object game = constructor.newInstance();
        Method toString = find(type, "toString");
        Method turn = find(type, "turn");
        Method isOver = find(type, "isOver");
        if (toString == null) return;
        screen.addState(String.valueOf(toString.invoke(game)));
        if (isOver != null && !saysGameIsOn(isOver, game)) {
            System.err.println("Driver: wrong isOver");
            isOver = null;
        }
        for (int turns = 0; turn != null && turns < MOST_TURNS; turns++) {
            turn.invoke(game);
            screen.addState(String.valueOf(toString.invoke(game)));
            if (isOver != null && Boolean.TRUE.equals(isOver.invoke(game))) return;
        }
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
        for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() > 0) continue;
                method.setAccessible(true);
                return method;
            }
        }
        System.err.println("Driver: no " + name);
        return null;
    }
}
