/** A stone has a symbol and a value. */
public class Stone {
    // Add the fields, a constructor and the methods.
}
