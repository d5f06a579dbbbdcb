import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Base64;

/** Runs javac once for each line that it reads, and answers with the exit code and the messages. Both are in Base64. */
public class TroveCompiler {
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String[] words = new String(Base64.getDecoder().decode(request), UTF_8).split("\0");
            StringWriter messages = new StringWriter();
            int code = com.sun.tools.javac.Main.compile(words, new PrintWriter(messages, true));
            System.out.println(code + " " + Base64.getEncoder().encodeToString(messages.toString().getBytes(UTF_8)));
        }
    }
}
