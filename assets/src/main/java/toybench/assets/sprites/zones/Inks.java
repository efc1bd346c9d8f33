package toybench.assets.sprites.zones;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import toybench.ui.pixel.Raster;

/**
 * What the letters of a text grid mean: digits are the tones of the first ramp, and the letters
 * from a and from p those of the other two. A dot is empty.
 */
record Inks(Ramp digits, Ramp fromA, Ramp fromP) {
  Raster draw(String grid) {
    List<String> rows = grid.lines().toList();
    Raster picture =
        new Raster(rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        picture.set(x, y, colour(rows.get(y).charAt(x)));
      }
    }
    return picture;
  }

  /** Several pictures, whose grids stand side by side with spaces between. */
  List<Raster> drawEach(String grids) {
    List<List<String>> rows = grids.lines().map(row -> List.of(row.split(" +"))).toList();
    return IntStream.range(0, rows.getFirst().size())
        .mapToObj(
            index -> rows.stream().map(row -> row.get(index)).collect(Collectors.joining("\n")))
        .map(this::draw)
        .toList();
  }

  private int colour(char letter) {
    if (letter >= 'p') {
      return fromP.at(letter - 'p');
    }
    if (letter >= 'a') {
      return fromA.at(letter - 'a');
    }
    return letter == '.' ? 0 : digits.at(letter - '0');
  }
}
