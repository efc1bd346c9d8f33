package toybench.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class OpenersTest {
  private static final URI PAGE = URI.create("stand-in://page?a=1&b=2");
  private static final List<String> MISSING = List.of("/no/such/opener");
  private static final List<String> FAILING = List.of("sh", "-c", "exit 3");

  @Test
  void openersThatAreMissingOrFindNoBrowserOpenNothing() {
    assertThat(new Openers(List.of(MISSING, FAILING)).open(PAGE)).isFalse();
  }

  @Test
  void theFirstThatWorksGetsTheWholeAddressAndNoOtherIsAsked(@TempDir Path folder) {
    Path asked = folder.resolve("asked");
    List<String> working = List.of("sh", "-c", "echo \"$1\" >> \"$0\"", asked.toString());
    assertThat(new Openers(List.of(MISSING, FAILING, working, working)).open(PAGE)).isTrue();
    assertThat(asked).hasContent(PAGE.toString());
  }
}
