package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import toybench.engine.json.JsonSource;
import toybench.launcher.cli.Toybench;
import toybench.launcher.store.Home;

/** Runs a command line in this process, with a home folder of its own. */
public record Cli(int exit, String out, String err) {
  public static Cli run(Path home, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int exit =
        Toybench.run(new Home(home), new PrintWriter(out, true), new PrintWriter(err, true), words);
    return new Cli(exit, out.toString(), err.toString());
  }

  List<JsonNode> lines() {
    assertThat(exit).as(err).isZero();
    return out.lines()
        .map(line -> JsonSource.parse("out", line.getBytes(StandardCharsets.UTF_8)).root())
        .toList();
  }

  JsonNode line() {
    return lines().getFirst();
  }

  /** Exit 2, with a message that has these parts and is not a stack trace. */
  void refused(String... parts) {
    assertThat(exit).as(out + err).isEqualTo(2);
    assertThat(out + err).contains(parts).doesNotContain("Exception", "\tat ");
  }
}
