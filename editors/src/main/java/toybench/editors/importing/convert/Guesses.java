package toybench.editors.importing.convert;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Thing;
import toybench.engine.tiles.Swatch;

/** Works out a map's default mapping from the names in it. */
final class Guesses {
  private static final Set<String> DECORATION_LAYERS =
      Set.of(
          "decor",
          "deco",
          "decoration",
          "decorative",
          "decal",
          "detail",
          "prop",
          "foreground",
          "fg",
          "overlay",
          "shadow",
          "shading",
          "parallax",
          "sky",
          "cloud",
          "scenery",
          "fringe",
          "foliage",
          "above",
          "over");

  /** What nobody wants to bump into, though it lies in a solid layer. */
  private static final Set<String> INTANGIBLE =
      Set.of(
          "decor",
          "deco",
          "decoration",
          "shadow",
          "ladder",
          "rope",
          "vine",
          "water",
          "tree",
          "bush",
          "plant",
          "flower",
          "cloud",
          "sky",
          "fence",
          "air",
          "empty",
          "camera");

  private static final Set<String> COLLISION = Set.of("collision", "collider", "collide", "solid");
  private static final Choice UNKNOWN = new Choice.LeaveOut(Remark.Reason.UNKNOWN);
  private static final Choice HIDDEN = new Choice.LeaveOut(Remark.Reason.HIDDEN);
  private static final Choice DECORATION = new Choice.LeaveOut(Remark.Reason.DECORATION);

  /** A layer that fills more of the map than this is sky or wallpaper, and not ground. */
  private static final double FULLEST_GROUND = 0.95;

  private final ForeignMap map;
  private final Palette palette;
  private final Lexicon lexicon;
  private final List<Choice> layers = new ArrayList<>();

  Guesses(ForeignMap map, List<Swatch> swatches) {
    this.map = map;
    palette = new Palette(swatches);
    lexicon = new Lexicon(swatches);
  }

  Mapping mapping() {
    map.layers().forEach(layer -> layers.add(byName(layer)));
    mainLayer().ifPresent(this::makeGround);
    Map<Thing, Choice> things = new HashMap<>();
    for (Layer layer : map.layers()) {
      BitSet moving = new BitSet();
      BitSet thick = new BitSet();
      for (Placed object : layer.objects()) {
        moving.set(object.thing(), moving.get(object.thing()) || !object.route().isEmpty());
        thick.set(object.thing(), thick.get(object.thing()) || object.box().tiles().height() > 1);
      }
      layer
          .things()
          .forEach(thing -> {
            Choice choice = choose(layer, thing, moving.get(thing.index()));
            things.put(thing, thick.get(thing.index()) ? grounded(choice, thing) : choice);
          });
    }
    return new Mapping(layers, things);
  }

  private Choice byName(Layer layer) {
    for (String hint : layer.hints()) {
      if (Lexicon.mentions(List.of(hint), DECORATION_LAYERS)
          && !Lexicon.mentions(List.of(hint), COLLISION)) {
        return layer.hidden() ? HIDDEN : DECORATION;
      }
      Optional<Swatch> meant = lexicon.find(List.of(hint));
      if (meant.isPresent()
          && (layer.sort() != Layer.Sort.DERIVED || Palette.isBack(meant.get()))) {
        return unlessHidden(meant.get(), layer.hidden());
      }
    }
    if (layer.sort() == Layer.Sort.DERIVED) {
      return new Choice.LeaveOut(Remark.Reason.DERIVED);
    }
    return layer.hidden() ? HIDDEN : UNKNOWN;
  }

  /** The layer of tiles that is most likely the ground, unless one is named so. */
  private Optional<Layer> mainLayer() {
    List<Layer> solid =
        map.layers().stream().filter(layer -> becomes(layer, Swatch.Role.SOLID)).toList();
    if (solid.stream().anyMatch(layer -> Lexicon.mentions(layer.hints(), COLLISION))) {
      return Optional.empty();
    }
    int named = solid.stream().mapToInt(Layer::count).sum();
    double room = (double) map.frame().width() * map.frame().height();
    return map.layers().stream()
        .filter(layer -> claim(layer) > (named > 0 ? 1 : 0) && layer.count() > 4L * named)
        .filter(layer -> named == 0 || layer.count() <= room * FULLEST_GROUND)
        .max(
            Comparator.comparing((Layer layer) -> layer.count() <= room * FULLEST_GROUND)
                .thenComparingInt(this::claim)
                .thenComparingInt(Layer::count));
  }

  /** How well a layer would do as the ground; 0 if not at all. */
  private int claim(Layer layer) {
    Choice choice = layers.get(layer.index());
    if (layer.sort() == Layer.Sort.OBJECTS || layer.sort() == Layer.Sort.DERIVED) {
      return 0;
    }
    if (layer.sort() == Layer.Sort.VALUES && (choice.equals(UNKNOWN) || choice.equals(HIDDEN))) {
      return 4;
    }
    // Many maps call all their ground "Platforms".
    if (!layer.hidden()
        && Lexicon.words(layer.name()).stream()
            .filter(word -> !word.equals("layer"))
            .toList()
            .equals(List.of("platform"))) {
      return 3;
    }
    if (choice.equals(UNKNOWN)) {
      return 2;
    }
    return choice.equals(DECORATION) && Lexicon.mentions(layer.hints(), Set.of("foreground", "fg"))
        ? 1
        : 0;
  }

  private void makeGround(Layer main) {
    palette
        .withRole(Swatch.Role.SOLID)
        .ifPresent(solid -> layers.set(main.index(), new Choice.As(solid)));
    for (Layer behind : map.layers().subList(0, main.index())) {
      if (behind.sort() == Layer.Sort.TILES && layers.get(behind.index()).equals(UNKNOWN)) {
        palette.back().ifPresent(back -> layers.set(behind.index(), new Choice.As(back)));
      }
    }
  }

  private Choice choose(Layer layer, Thing thing, boolean moves) {
    Choice whole = layers.get(layer.index());
    Naming naming = thing.naming();
    boolean hidden = naming.hidden() || layer.hidden();
    boolean behind = whole instanceof Choice.As(Swatch swatch) && Palette.isBack(swatch);
    if (layer.sort() == Layer.Sort.DERIVED || (behind && layer.sort() != Layer.Sort.OBJECTS)) {
      return Choice.AS_LAYER;
    }
    Optional<Swatch> meant = lexicon.find(naming.hints());
    if (moves) {
      List<String> hints = meant.isPresent() ? naming.hints() : layer.hints();
      meant =
          meant
              .filter(Swatch.OfEntity.class::isInstance)
              .or(() -> lexicon.find(hints.stream().map(hint -> "moving " + hint).toList()));
    }
    if (!moves && Lexicon.words(naming.label()).equals(List.of("platform", "block"))) {
      // It spells the id of a block that moves, but stays where it is.
      meant = palette.withRole(Swatch.Role.SOLID).map(Swatch.class::cast);
    }
    boolean plain = meant.filter(swatch -> !Palette.hasRole(swatch, Swatch.Role.SOLID)).isEmpty();
    if (plain && Lexicon.mentions(naming.hints().stream().limit(1).toList(), INTANGIBLE)) {
      return Lexicon.mentions(naming.hints(), DECORATION_LAYERS) ? DECORATION : UNKNOWN;
    }
    if (whole.equals(DECORATION) && meant.filter(Palette::isBack).isPresent()) {
      return Choice.AS_LAYER;
    }
    // Grass among decorations, or stone in a layer of ledges, is what its layer says.
    boolean layerKnows = whole instanceof Choice.As || whole.equals(DECORATION);
    if (meant.isEmpty() || (plain && layerKnows && !Lexicon.mentions(naming.hints(), COLLISION))) {
      return whole instanceof Choice.As(Swatch swatch)
              && unlessHidden(swatch, hidden).equals(HIDDEN)
          ? HIDDEN
          : Choice.AS_LAYER;
    }
    Choice choice = unlessHidden(meant.get(), hidden && !becomes(layer, Swatch.Role.SOLID));
    return choice.equals(whole) ? Choice.AS_LAYER : choice;
  }

  /** A thick thing that is called only a platform is ground, and not a stack of ledges. */
  private Choice grounded(Choice choice, Thing thing) {
    boolean ledge =
        choice instanceof Choice.As(Swatch.OfTile tile) && tile.aliases().contains("platform");
    boolean oneWay =
        Lexicon.mentions(
            thing.naming().hints(), Set.of("ledge", "way", "oneway", "jump", "semisolid"));
    return ledge && !oneWay
        ? palette.withRole(Swatch.Role.SOLID).<Choice>map(Choice.As::new).orElse(choice)
        : choice;
  }

  /** Designers hide collisions and markers to see their art, and still mean them. */
  private static Choice unlessHidden(Swatch swatch, boolean hidden) {
    boolean meant =
        swatch instanceof Swatch.OfTile tile
            && (tile.role() == Swatch.Role.SOLID || Palette.isMarker(tile));
    return hidden && !meant ? HIDDEN : new Choice.As(swatch);
  }

  private boolean becomes(Layer layer, Swatch.Role role) {
    return layers.get(layer.index()) instanceof Choice.As(Swatch swatch)
        && Palette.hasRole(swatch, role);
  }
}
