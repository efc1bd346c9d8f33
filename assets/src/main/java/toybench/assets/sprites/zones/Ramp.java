package toybench.assets.sprites.zones;

import java.util.List;
import java.util.stream.Stream;

/** The tones of one material, darkest first. */
record Ramp(List<Integer> tones) {
  /** From colours such as {@code 1a2b3c}, with spaces between. */
  static Ramp of(String colours) {
    return new Ramp(
        Stream.of(colours.split(" ")).map(rgb -> 0xff000000 | Integer.parseInt(rgb, 16)).toList());
  }

  /** Beyond either end is that end's tone. */
  int at(int tone) {
    return tones.get(Math.clamp(tone, 0, size() - 1));
  }

  int size() {
    return tones.size();
  }

  /** The tones from one on. */
  Ramp from(int first) {
    return new Ramp(tones.subList(first, size()));
  }
}
