/** The player has a name and a position, and can hold one stone. */
public class Player {
    // Add the fields, a constructor and the methods.
}
