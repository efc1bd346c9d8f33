package toybench.editors.importing.map;

/**
 * All tiles or objects of one sort in one layer.
 *
 * @param layer the index of its layer
 * @param index its place among that layer's things
 */
public record Thing(int layer, int index, Naming naming, int count) {}
