package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import toybench.assets.sound.synth.Stereo;
import toybench.ui.sound.SoundId;

/** How to make one sound of a bank. */
public record Recipe(String bank, String name, Supplier<Stereo> sound) {
  /** Every sound of every bank. */
  public static List<Recipe> all() {
    return Stream.of(
            MonsterBlockBank.recipes(),
            OddArmsBank.recipes(),
            LightkeeperBank.recipes(),
            RagdollVolleyballBank.recipes(),
            CircuitPuzzleBank.recipes(),
            MouseHouseBank.recipes(),
            BisonLaunchBank.recipes(),
            ShellBank.recipes())
        .flatMap(List::stream)
        .toList();
  }

  public SoundId id() {
    return new SoundId(bank, name);
  }
}
