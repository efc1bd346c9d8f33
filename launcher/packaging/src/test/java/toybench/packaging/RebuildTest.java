package toybench.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebuildTest {
  private static final String SOURCE = "engine/src/main/Dice.java";
  private static final Instant BEFORE_THE_BUILD = Instant.EPOCH;
  private static final Instant AFTER_THE_BUILD = Instant.parse("2200-01-01T00:00:00Z");

  @TempDir Path root;

  @BeforeEach
  void buildOnce() throws Exception {
    write("pom.xml", BEFORE_THE_BUILD);
    write(SOURCE, BEFORE_THE_BUILD);
    assertThat(goalsRun()).containsExactly("clean", "package");
  }

  @Test
  void testsAndBuildOutputCauseNoBuild() throws Exception {
    write("engine/src/test/DiceTest.java", AFTER_THE_BUILD);
    write("engine/target/Dice.class", AFTER_THE_BUILD);
    assertThat(goalsRun()).isEmpty();
  }

  @Test
  void anEditedSourceIsBuiltWithoutCleaning() throws Exception {
    write(SOURCE, AFTER_THE_BUILD);
    assertThat(goalsRun()).containsExactly("package");
  }

  @Test
  void anEditedPomCleansFirst() throws Exception {
    write("pom.xml", AFTER_THE_BUILD);
    assertThat(goalsRun()).containsExactly("clean", "package");
  }

  @Test
  void aFailedCleanBuildIsRepeatedEvenIfItsCauseIsUndone() throws Exception {
    Files.delete(root.resolve(SOURCE));
    assertThat(new Rebuild(root).ifChanged(_ -> false)).isFalse();
    write(SOURCE, BEFORE_THE_BUILD);
    assertThat(goalsRun()).containsExactly("clean", "package");
  }

  private List<String> goalsRun() throws Exception {
    List<String> goals = new ArrayList<>();
    assertThat(new Rebuild(root).ifChanged(goals::addAll)).isTrue();
    return goals;
  }

  private void write(String name, Instant time) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, name);
    Files.setLastModifiedTime(file, FileTime.from(time));
  }
}
