package toybench.engine.model;

import org.jspecify.annotations.Nullable;

/**
 * What a part is painted with.
 *
 * @param tint an sRGB colour as ARGB, multiplied with the texture
 * @param gloss from 0 for matte paint to 1 for polished plastic
 */
public record Surface(int tint, @Nullable Pixels texture, float gloss, boolean doubleSided) {}
