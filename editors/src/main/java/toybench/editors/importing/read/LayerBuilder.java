package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.editors.importing.map.Cutout;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Patch;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Thing;
import toybench.engine.tiles.Area;

/** Gathers a layer's tiles and objects, and sorts them into things. */
final class LayerBuilder {
  private final Map<Naming, Integer> indices = new LinkedHashMap<>();
  private final Map<Naming, Cutout> pictures = new HashMap<>();
  private final List<Patch> patches = new ArrayList<>();
  private final List<Placed> objects = new ArrayList<>();

  /** The index of the thing with a naming. */
  int thing(Naming naming) {
    return indices.computeIfAbsent(naming, _ -> indices.size());
  }

  /** The same, for a thing that may have a picture. */
  int thing(Naming naming, Optional<Cutout> picture) {
    picture.ifPresent(found -> pictures.putIfAbsent(naming, found));
    return thing(naming);
  }

  Patch patch(Area area) {
    patches.add(new Patch(area));
    return patches.getLast();
  }

  void add(Placed object) {
    objects.add(object);
  }

  /** Adds the layer to a map's, unless it is empty. Its first name is its own. */
  void addTo(List<Layer> layers, List<String> names, Layer.Sort sort, boolean hidden) {
    int[] counts = new int[indices.size()];
    patches.forEach(patch -> patch.forEach((_, _, thing, _) -> counts[thing]++));
    objects.forEach(object -> counts[object.thing()]++);
    List<Thing> things = new ArrayList<>();
    indices.forEach((naming, index) -> {
      Optional<Cutout> picture = Optional.ofNullable(pictures.get(naming));
      things.add(new Thing(layers.size(), index, naming, counts[index], picture));
    });
    Naming own = Naming.of(names, "#" + (layers.size() + 1));
    Layer layer =
        new Layer(layers.size(), own.label(), own.hints(), sort, hidden, things, patches, objects);
    if (layer.count() > 0) {
      layers.add(layer);
    }
  }

  /**
   * What an object is known by: its class, its name without a serial number, and what its
   * properties say that it is a kind of.
   */
  static Naming naming(
      String type, String name, Map<String, String> properties, List<String> more) {
    Stream<String> kinds =
        properties.entrySet().stream()
            .filter(property -> property.getKey().matches("(?i)(?!body).{0,20}(kind|type)"))
            .map(Map.Entry::getValue)
            .filter(value -> !value.matches("[\\d.]*"));
    String label =
        Stream.concat(Stream.of(type, Naming.tidy(name).replaceFirst("[\\s_#-]*\\d+$", "")), kinds)
            .filter(part -> !part.isBlank())
            .distinct()
            .collect(Collectors.joining(" / "));
    return Naming.of(Stream.concat(Stream.of(label), more.stream()).toList(), "");
  }
}
