#include <kiln/level/traversal/field_kernel.inl>
#include <kiln/level/traversal/node_kernel.inl>
#include <kiln/level/traversal/points_kernel.inl>
#include <kiln/level/traversal/ray_kernel.inl>

#include <kiln/level/traversal/beam_kernel.inl>
#include <kiln/level/traversal/hit_kernel.inl>
#include <kiln/level/traversal/outward_kernel.inl>
#include <kiln/level/traversal/packet_hit_kernel.inl>
#include <kiln/level/traversal/packet_kernel.inl>
#include <kiln/level/traversal/shape_kernel.inl>
