package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs of this package in a JVM with a heap of 512 MB. */
class FuzzTest {
  /**
   * The first seed, the number of seeds and the targets. Each of these extremes filled the heap.
   */
  private static final String SEEDS =
      "0,4,CONTENT|PRESETS|TILED|LDTK|BOARDS,0,2,NUMBERS|PASTES|EXTREMES,4,3,ZIPS,"
          + "0,8,SAVES|LINKS|REPLAYS|GLB|.*COPIES";

  @TempDir private Path folder;

  @Test
  void damagedFilesAreRefusedClearlyOrWork() throws Exception {
    List<String> lines = run(Fuzzing.class, SEEDS, "-XX:TieredStopAtLevel=1");
    for (Target target : EnumSet.complementOf(EnumSet.of(Target.PUBLIC_GLB))) {
      assertThat(lines)
          .as("%s gets past its checks", target)
          .anyMatch(line -> line.matches(target + ": [1-9]\\d* accepted.*"));
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "toybench.fuzz", matches = ".+")
  void moreSeeds() throws Exception {
    run(Fuzzing.class, System.getProperty("toybench.fuzz")).forEach(System.out::println);
  }

  @Test
  @EnabledIfSystemProperty(named = "toybench.scaling", matches = ".+")
  void largeFilesLoad() throws Exception {
    run(Scaling.class, System.getProperty("toybench.scaling")).forEach(System.out::println);
  }

  private List<String> run(Class<?> program, String arguments, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(List.of("-Xmx512m", "-XX:+UseSerialGC", "-Duser.language=en"));
    command.addAll(
        List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
    command.add("-Dtoybench.root=" + System.getProperty("toybench.root"));
    // Surefire's may be one jar whose manifest names the rest, which serves as well.
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(program.getName(), folder.toString()));
    command.addAll(List.of(arguments.split(",")));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> lines = child.inputReader().lines().toList();
    assertThat(child.waitFor()).as("%s", String.join("\n", lines)).isZero();
    return lines;
  }
}
