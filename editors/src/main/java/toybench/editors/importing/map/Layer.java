package toybench.editors.importing.map;

import java.util.List;

/**
 * What a layer is called, and what it holds.
 *
 * @param index its place among the map's layers
 * @param hints the names that may tell what it is for, the best first: its own, its class, its
 *     groups'
 * @param things each sort of tile or object in it; patches and objects refer to them by index
 */
public record Layer(
    int index,
    String name,
    List<String> hints,
    Sort sort,
    boolean hidden,
    List<Thing> things,
    List<Patch> patches,
    List<Placed> objects) {

  /** What a layer is made of. */
  public enum Sort {
    TILES,
    /** Numbers that a designer gave a meaning: LDtk's IntGrid. */
    VALUES,
    /** Tiles that the tool drew by rule from another layer. */
    DERIVED,
    OBJECTS
  }

  /** How many tiles or objects it holds. */
  public int count() {
    return things.stream().mapToInt(Thing::count).sum();
  }
}
