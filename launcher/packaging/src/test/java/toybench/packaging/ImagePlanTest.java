package toybench.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.BadInputException;

class ImagePlanTest {
  private static final String PLAN =
      """
      {
        "modules": ["java.base"],
        "options": ["--no-man-pages"],
        "launcher": {"name": "toys", "mainClass": "a.Main", "jvmOptions": ["-Xmx1g", "@more"]}
      }
      """;

  @TempDir Path root;

  @Test
  void anOptionsFileIsReadInPlace() throws IOException {
    assertThat(read(PLAN).launcher().jvmOptions()).containsExactly("-Xmx1g", "-Da=b c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "options"     | "optoins"   | jlink.json:3: optoins: unknown key
          ["java.base"] | "java.base" | jlink.json:2: modules: found the text
          ["java.base"] | []          | jlink.json:2: modules: name at least one
          toys          | ../My Toys  | jlink.json:4: launcher.name: found
          @more         | @less       | launcher.jvmOptions[1]: there is no file less
          -Xmx1g        | Xmx1g       | launcher.jvmOptions[0]: found
          """)
  void aMistakeIsNamedWithItsPlace(String right, String wrong, String message) {
    assertThatThrownBy(() -> read(PLAN.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theRealPlanHasEveryModuleThatTheAppNeeds() throws IOException {
    RuntimeImage image = new RuntimeImage(ImagePlan.read(Checkout.ROOT), Checkout.app());
    assertThatCode(image::check).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "java.base, toybench.launcher.Main, javafx.controls",
    "java.deskop, toybench.launcher.Main, java.desktop",
    "java.base, toybench.launcher.Mian, no class toybench.launcher.Mian"
  })
  void aPlanThatCannotRunTheAppIsRefused(String module, String mainClass, String message)
      throws IOException {
    ImagePlan.Launcher launcher = new ImagePlan.Launcher("toys", mainClass, List.of());
    RuntimeImage image =
        new RuntimeImage(new ImagePlan(List.of(module), List.of(), launcher), Checkout.app());
    assertThatThrownBy(image::check)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private ImagePlan read(String json) throws IOException {
    Files.writeString(root.resolve("more"), "# A comment.\n\n-Da=b c\n");
    Files.writeString(root.resolve("jlink.json"), json);
    return ImagePlan.read(root);
  }
}
