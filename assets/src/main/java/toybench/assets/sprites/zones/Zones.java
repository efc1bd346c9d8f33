package toybench.assets.sprites.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import toybench.assets.sprites.SpriteSource;
import toybench.ui.pixel.Raster;

/** The list of every zone's pictures. */
public final class Zones {
  public static final List<SpriteSource> ALL =
      Stream.of(
              sources("forest", new Forest()),
              sources("cave", new Cave()),
              sources("factory", new Factory()),
              sources("sky", new SkyCastle()),
              List.of(
                  new SpriteSource("zones/spikes", Obstacles::spikes),
                  new SpriteSource("zones/crumbling", Obstacles::crumbling),
                  new SpriteSource("zones/amber", Obstacles::amber),
                  new SpriteSource("zones/crack", Obstacles::crack),
                  new SpriteSource("zones/belt", Machinery::belt),
                  new SpriteSource("zones/press", Machinery::press)))
          .flatMap(List::stream)
          .toList();

  private Zones() {}

  private static List<SpriteSource> sources(String zone, Land land) {
    String folder = "zones/" + zone + "/";
    List<SpriteSource> sources = new ArrayList<>();
    sources.addAll(mass(folder + "ground", land::ground));
    sources.addAll(mass(folder + "brick", land::brick));
    sources.addAll(mass(folder + "wall", land::wall));
    sources.add(new SpriteSource(folder + "ledge", () -> Strip.HANGING.of(land.ledge())));
    sources.add(new SpriteSource(folder + "lift", () -> Machinery.lift(land.moving())));
    sources.add(new SpriteSource(folder + "block", () -> Machinery.block(land.moving())));
    sources.add(new SpriteSource(folder + "floor", () -> Strip.STANDING.of(land.floor())));
    sources.add(new SpriteSource(folder + "ceiling", () -> Strip.HANGING.of(land.ceiling())));
    sources.add(new SpriteSource(folder + "tall", () -> Strip.STANDING.of(land.tall())));
    sources.add(new SpriteSource(folder + "hung", () -> Strip.CENTRED.of(land.hung())));
    sources.add(new SpriteSource(folder + "uprights", () -> Strip.CENTRED.of(land.uprights())));
    sources.add(new SpriteSource(folder + "inlay", () -> Strip.CENTRED.of(land.inlay())));
    List<Supplier<Raster>> layers = land.backdrop();
    for (int layer = 0; layer < layers.size(); layer++) {
      sources.add(new SpriteSource(folder + "backdrop-" + layer, layers.get(layer)));
    }
    return sources;
  }

  private static List<SpriteSource> mass(String name, Supplier<Land.Mass> maker) {
    return List.of(
        new SpriteSource(name, () -> maker.get().face().sheet(maker.get().trim().ramp())),
        new SpriteSource(name + "-trim", () -> maker.get().trim().sheet()));
  }
}
