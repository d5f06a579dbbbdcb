/** The chest has a combination, and keeps its stones in order. */
public class TreasureChest {
    // Add the fields, a constructor and the methods.
}
