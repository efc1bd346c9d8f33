package toybench.editors.importing.read;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import toybench.editors.importing.map.Cutout;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Thing;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Pixels;
import toybench.engine.model.gltf.ImageBatch;
import toybench.engine.tiles.Area;

/** Small pictures of a map's tiles and objects, cut from its own images. */
public final class Thumbnails {
  /** The longer side of each, in pixels. */
  public static final int SIDE = 32;

  private static final int MOST = 4000;
  private static final int FILE_MEGABYTES = 16;
  private static final int ALL_MEGABYTES = 128;
  private static final int LONGEST_IMAGE = 4096;
  private static final int RGB = 0xFF_FFFF;

  private final Map<Cutout, Pixels> pictures = new HashMap<>();
  private final ImageBatch images = new ImageBatch(LONGEST_IMAGE);
  private long bytesRead;

  private Thumbnails() {}

  /** Reads a map's images, one at a time. It may take seconds, and refuses nothing. */
  public static Thumbnails read(ForeignMap map) {
    Thumbnails thumbnails = new Thumbnails();
    map.layers().stream()
        .flatMap(layer -> layer.things().stream())
        .sorted(Comparator.comparingInt(Thing::count).reversed())
        .flatMap(thing -> thing.picture().stream())
        .distinct()
        .limit(MOST)
        .collect(Collectors.groupingBy(Cutout::sheet, LinkedHashMap::new, Collectors.toList()))
        .forEach(thumbnails::cut);
    return thumbnails;
  }

  /** Empty if it has no image, or one that is missing, damaged or beyond the limits. */
  public Optional<Pixels> of(Thing thing) {
    return thing.picture().map(pictures::get);
  }

  private void cut(Cutout.Sheet sheet, List<Cutout> cutouts) {
    int clear = sheet.clear().matches("\\p{XDigit}{6}") ? Integer.parseInt(sheet.clear(), 16) : -1;
    Optional<Pixels> image =
        Sources.locate(sheet.namedBy(), sheet.reference()).flatMap(this::decode);
    if (image.isEmpty()) {
      return;
    }
    for (Cutout cutout : cutouts) {
      Area part = cutout.in(image.get().width(), image.get().height());
      if (!part.isEmpty()) {
        pictures.put(cutout, scaled(image.get(), part, clear));
      }
    }
  }

  private Optional<Pixels> decode(Path file) {
    if (bytesRead >= (long) ALL_MEGABYTES * UserFiles.MEGABYTE) {
      return Optional.empty();
    }
    try {
      byte[] bytes = UserFiles.read(file, FILE_MEGABYTES);
      bytesRead += bytes.length;
      return Optional.of(images.decode(bytes));
    } catch (BadInputException unusable) {
      return Optional.empty();
    }
  }

  /** Each pixel takes the nearest, which keeps pixel art sharp. */
  private static Pixels scaled(Pixels image, Area part, int clear) {
    int longest = Math.max(part.width(), part.height());
    int width = Math.max(1, part.width() * SIDE / longest);
    int height = Math.max(1, part.height() * SIDE / longest);
    int[] argb = new int[width * height];
    for (int y = 0; y < height; y++) {
      int row = part.y() + (2 * y + 1) * part.height() / (2 * height);
      for (int x = 0; x < width; x++) {
        int column = part.x() + (2 * x + 1) * part.width() / (2 * width);
        int colour = image.argb()[row * image.width() + column];
        argb[y * width + x] = (colour & RGB) == clear ? 0 : colour;
      }
    }
    return new Pixels(width, height, argb);
  }
}
