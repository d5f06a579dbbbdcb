import java.io.*;

/** An agent that tells the marker, on standard output, whenever the program needs more input. */
public class TroveHook extends FilterInputStream {
  private static final PrintStream OUTPUT = System.out;
  private long count = 0;
  private long told = -1;

  private TroveHook(InputStream input) {
    super(input);
  }

  public static void premain(String arguments) {
    System.setIn(new TroveHook(System.in));
    tell("");
  }

  private static void tell(String bytes) {
    OUTPUT.print("\033]trove;".concat(bytes).concat("\007"));
    OUTPUT.flush();
  }

  private void beforeReading() throws IOException {
    if (told == count || in.available() > 0) return;
    told = count;
    tell(Long.toString(count));
  }

  @Override
  public int read() throws IOException {
    beforeReading();
    int value = in.read();
    if (value >= 0) count++;
    return value;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    beforeReading();
    int size = in.read(buffer, offset, length);
    if (size > 0) count += size;
    return size;
  }
}
