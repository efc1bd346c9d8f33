package toybench.assets.sprites.figures;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import toybench.ui.pixel.Raster;

/** What the letters of a text grid mean. A dot is always empty, # is ink and * is white. */
record Palette(Map<Character, Integer> colours, int outline) {
  /** The digits 1 to 4 are this material's tones, darkest first, and it gives the outline. */
  static Palette of(Material main) {
    Map<Character, Integer> fixed = Map.of('.', 0, '#', Material.INK, '*', Material.WHITE);
    return new Palette(fixed, main.outline).with("1234", main);
  }

  /** Adds up to four letters for a material's tones, darkest first. */
  Palette with(String letters, Material material) {
    List<Integer> tones = List.of(material.dark, material.mid, material.light, material.shine);
    Map<Character, Integer> more = new HashMap<>(colours);
    for (int tone = 0; tone < letters.length(); tone++) {
      more.put(letters.charAt(tone), tones.get(tone));
    }
    return new Palette(Map.copyOf(more), outline);
  }

  /** A grid with an outline round it. */
  Grid part(String text) {
    return new Grid(read(text), outline);
  }

  /** A grid with no outline, such as a face. */
  Grid mark(String text) {
    return new Grid(read(text), 0);
  }

  private Raster read(String text) {
    List<String> rows = text.lines().toList();
    Raster picture =
        new Raster(rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        Integer colour = colours.get(rows.get(y).charAt(x));
        if (colour == null) {
          throw new IllegalArgumentException("A letter has no colour in the row " + rows.get(y));
        }
        picture.set(x, y, colour);
      }
    }
    return picture;
  }
}
