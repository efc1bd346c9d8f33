package toybench.editors.importing.map;

import java.util.Optional;

/**
 * All tiles or objects of one sort in one layer.
 *
 * @param layer the index of its layer
 * @param index its place among that layer's things
 * @param picture that of the first of them which has one
 */
public record Thing(int layer, int index, Naming naming, int count, Optional<Cutout> picture) {}
