package toybench.ui.sound;

/**
 * Names the class path resource {@code toybench/sounds/<bank>/<name>.sound}. A bank is a game's id,
 * or {@code shell}.
 */
public record SoundId(String bank, String name) {
  public String resource() {
    return "toybench/sounds/" + bank + "/" + name + ".sound";
  }
}
