import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts a main of any form that BlueJ or a newer Java takes, or else the assignment's driver. */
public class TroveLauncher {
    public static void main(String[] args) throws Throwable {
        String main = System.getProperty("trove.main");
        List<String> words = new ArrayList<>(Arrays.asList(args));
        if (words.remove("--trove-driver") || main == null) {
            words.add(0, System.getProperty("trove.driven"));
            start("TroveDriver", words.toArray(new String[0]));
        } else {
            start(main, args);
        }
    }

    private static void start(String className, String[] args) throws Throwable {
        Class<?> type = Class.forName(className);
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        try {
            Object owner = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
