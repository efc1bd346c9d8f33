package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import toybench.assets.sound.synth.Stereo;

/** How to make the sound {@code <bank>/<name>.wav}. */
public record Recipe(String bank, String name, Supplier<Stereo> sound) {
  /** Every sound of every bank. */
  public static List<Recipe> all() {
    return Stream.of(MonsterBlockBank.recipes(), OddArmsBank.recipes(), ShellBank.recipes())
        .flatMap(List::stream)
        .toList();
  }

  public String file() {
    return "toybench/sounds/" + bank + "/" + name + ".wav";
  }
}
