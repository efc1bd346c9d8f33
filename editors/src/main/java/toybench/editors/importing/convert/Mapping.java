package toybench.editors.importing.convert;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Thing;
import toybench.engine.tiles.Swatch;

/**
 * What each layer of one map becomes, and each thing that does not follow its layer. Immutable.
 *
 * @param layers by index
 */
public record Mapping(List<Choice> layers, Map<Thing, Choice> things) {
  public Mapping {
    layers = List.copyOf(layers);
    things = Map.copyOf(things);
  }

  /** The best guess from the names in a map. */
  public static Mapping guess(ForeignMap map, List<Swatch> palette) {
    return new Guesses(map, palette).mapping();
  }

  public Choice of(Layer layer) {
    return layers.get(layer.index());
  }

  /** What is set for the thing itself, which may be to follow its layer. */
  public Choice of(Thing thing) {
    return things.getOrDefault(thing, Choice.AS_LAYER);
  }

  /** What the thing becomes in the end. */
  public Choice outcome(Thing thing) {
    return of(thing) instanceof Choice.AsLayer ? layers.get(thing.layer()) : of(thing);
  }

  public Mapping with(Layer layer, Choice choice) {
    List<Choice> changed = new ArrayList<>(layers);
    changed.set(layer.index(), choice);
    return new Mapping(changed, things);
  }

  public Mapping with(Thing thing, Choice choice) {
    Map<Thing, Choice> changed = new HashMap<>(things);
    changed.put(thing, choice);
    return new Mapping(layers, changed);
  }
}
