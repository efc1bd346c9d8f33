package toybench.ui.sound;

/**
 * Names the class path resource {@code toybench/sounds/<bank>/<name>.wav}. A bank is a game's id,
 * or {@code shell}.
 */
public record SoundId(String bank, String name) {
  String resource() {
    return "/toybench/sounds/" + bank + "/" + name + ".wav";
  }
}
