import java.io.*;
import java.nio.file.*;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.*;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/** Runs the named test classes, and prints their JUnit XML behind the marker's word. */
public class TroveTests {
    public static void main(String[] args) throws Exception {
        String word = new BufferedReader(new InputStreamReader(System.in)).readLine();
        PrintStream output = System.out;
        // What the work prints must not mix with the report, or fill the pipe.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        // No settings, engines or listeners are taken from the work's own files.
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
            .enableImplicitConfigurationParameters(false)
            .configurationParameter("junit.jupiter.execution.timeout.default", args[0] + " ms")
            .configurationParameter("junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD");
        for (int at = 1; at < args.length; at++) request.selectors(DiscoverySelectors.selectClass(args[at]));
        LauncherConfig config = LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build();
        Path folder = Files.createTempDirectory(Paths.get(".."), "report");
        LauncherFactory.create(config)
            .execute(request.build(), new LegacyXmlReportGeneratingListener(folder, new PrintWriter(System.err)));
        output.print(word);
        output.write(Files.readAllBytes(folder.resolve("TEST-junit-jupiter.xml")));
        output.print(word);
        output.flush();
        // Neither a test that still hangs nor a shutdown hook gets its turn.
        Runtime.getRuntime().halt(0);
    }
}
