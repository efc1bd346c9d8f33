/**
 * The catalogue of baked models, the pictures drawn from them, and the shapes that only baking
 * needs. Each game's sources are in a package below this one.
 */
package toybench.assets.models;
