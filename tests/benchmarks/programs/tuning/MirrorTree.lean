/-! Binary trees: mirror images, size, height and traversals. -/

inductive BT (α : Type u) where
  | tip
  | fork (l : BT α) (v : α) (r : BT α)

namespace BT

def mirror : BT α → BT α
  | tip => tip
  | fork l v r => fork r.mirror v l.mirror

def size : BT α → Nat
  | tip => 0
  | fork l _ r => l.size + 1 + r.size

def height : BT α → Nat
  | tip => 0
  | fork l _ r => max l.height r.height + 1

def inorder : BT α → List α
  | tip => []
  | fork l v r => l.inorder ++ v :: r.inorder

def preorder : BT α → List α
  | tip => []
  | fork l v r => v :: (l.preorder ++ r.preorder)

def postorder : BT α → List α
  | tip => []
  | fork l v r => l.postorder ++ r.postorder ++ [v]

def collect : BT α → List α → List α
  | tip, out => out
  | fork l v r, out => l.collect (v :: r.collect out)

def map (f : α → β) : BT α → BT β
  | tip => tip
  | fork l v r => fork (l.map f) (f v) (r.map f)

def full (x : α) : Nat → BT α
  | 0 => tip
  | n + 1 => fork (full x n) x (full x n)

@[simp] theorem mirror_mirror (t : BT α) : t.mirror.mirror = t := by
  induction t <;> simp [mirror, *]

theorem mirror_eq_tip {t : BT α} : t.mirror = tip ↔ t = tip := by
  cases t <;> simp [mirror]

theorem mirror_eq_iff (s t : BT α) : s.mirror = t ↔ s = t.mirror := by
  constructor
  · rintro rfl
    simp
  · rintro rfl
    simp

theorem size_mirror (t : BT α) : t.mirror.size = t.size := by
  induction t with
  | tip => rfl
  | fork l v r ihl ihr =>
    simp only [mirror, size]
    omega

theorem height_mirror (t : BT α) : t.mirror.height = t.height := by
  induction t with
  | tip => rfl
  | fork l v r ihl ihr => simp [mirror, height, ihl, ihr, Nat.max_comm]

theorem height_le_size (t : BT α) : t.height ≤ t.size := by
  induction t <;> grind [height, size]

theorem size_lt_pow (t : BT α) : t.size < 2 ^ t.height := by
  induction t with
  | tip => simp [size, height]
  | fork l v r ihl ihr =>
    have h1 := Nat.pow_le_pow_right Nat.two_pos (Nat.le_max_left l.height r.height)
    have h2 := Nat.pow_le_pow_right Nat.two_pos (Nat.le_max_right l.height r.height)
    simp only [size, height, Nat.pow_succ]
    omega

theorem length_inorder (t : BT α) : t.inorder.length = t.size := by
  induction t <;> grind [inorder, size]

theorem inorder_mirror (t : BT α) : t.mirror.inorder = t.inorder.reverse := by
  induction t with
  | tip => rfl
  | fork l v r ihl ihr => simp [mirror, inorder, ihl, ihr]

theorem preorder_mirror (t : BT α) : t.mirror.preorder = t.postorder.reverse := by
  induction t <;> simp_all [mirror, preorder, postorder]

theorem postorder_mirror (t : BT α) : t.mirror.postorder = t.preorder.reverse := by
  have h := preorder_mirror t.mirror
  rw [mirror_mirror] at h
  simp [h]

theorem collect_eq (t : BT α) (out : List α) : t.collect out = t.inorder ++ out := by
  induction t generalizing out with
  | tip => rfl
  | fork l v r ihl ihr => simp [collect, inorder, ihl, ihr]

theorem length_collect (t : BT α) : (t.collect []).length = t.size := by
  simp [collect_eq, length_inorder]

theorem inorder_perm_preorder (t : BT α) : t.inorder.Perm t.preorder := by
  induction t with
  | tip => exact .nil
  | fork l v r ihl ihr =>
    apply List.perm_middle.trans
    exact (ihl.append ihr).cons v

theorem map_map (f : α → β) (g : β → γ) (t : BT α) : (t.map f).map g = t.map (g ∘ f) := by
  induction t <;> simp [map, *]

theorem inorder_map (f : α → β) (t : BT α) : (t.map f).inorder = t.inorder.map f := by
  induction t <;> simp_all [map, inorder]

theorem size_map (f : α → β) (t : BT α) : (t.map f).size = t.size := by
  rw [← length_inorder, inorder_map, List.length_map, length_inorder]

theorem map_congr {f g : α → β} (t : BT α) (h : ∀ x ∈ t.inorder, f x = g x) : t.map f = t.map g := by
  induction t <;> grind [map, inorder]

theorem height_full (x : α) (n : Nat) : (full x n).height = n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [full, height, ih]

theorem size_full (x : α) (n : Nat) : (full x n).size + 1 = 2 ^ n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [full, size]
    omega

theorem bound_attained (n : Nat) : ∃ t : BT Unit, t.height = n ∧ t.size = 2 ^ n - 1 := by
  refine ⟨full () n, height_full _ _, ?_⟩
  have := size_full () n
  omega

end BT
