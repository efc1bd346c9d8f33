/**
 * A kit for making toy models in code: shapes, a builder that paints and merges them, a skeleton
 * and clips. It uses StrictMath, so a source gives the same model anywhere. Touches only JOML.
 */
package toybench.engine.model.kit;
