/-! Leaf-labelled trees: one-hole contexts, paths and height balance. -/

inductive Shrub where
  | leaf (n : Nat)
  | pair (a b : Shrub)

inductive Frame where
  | inLeft (sibling : Shrub)
  | inRight (sibling : Shrub)

def Shrub.fringe : Shrub → List Nat
  | leaf n => [n]
  | pair a b => a.fringe ++ b.fringe

def Shrub.depth : Shrub → Nat
  | leaf _ => 0
  | pair a b => 1 + max a.depth b.depth

def Shrub.balanced : Shrub → Bool
  | leaf _ => true
  | pair a b => a.balanced && b.balanced && a.depth ≤ b.depth + 1 && b.depth ≤ a.depth + 1

def Frame.fill : Frame → Shrub → Shrub
  | inLeft s, t => .pair t s
  | inRight s, t => .pair s t

def plug : List Frame → Shrub → Shrub
  | [], t => t
  | f :: fs, t => plug fs (f.fill t)

def follow : Shrub → List Bool → Option Shrub
  | t, [] => some t
  | .leaf _, _ :: _ => none
  | .pair a b, d :: p => if d then follow b p else follow a p

def leftmost (fs : List Frame) : Shrub → List Frame × Nat
  | .leaf n => (fs, n)
  | .pair a b => leftmost (.inLeft b :: fs) a

def sparse : Nat → Shrub
  | 0 => .leaf 0
  | 1 => .pair (.leaf 0) (.leaf 0)
  | n + 2 => .pair (sparse (n + 1)) (sparse n)

theorem fringe_nonempty (t : Shrub) : t.fringe ≠ [] := by
  induction t <;> simp_all [Shrub.fringe]

theorem depth_lt_fringe (t : Shrub) : t.depth < t.fringe.length := by
  induction t with
  | leaf n => simp [Shrub.depth, Shrub.fringe]
  | pair a b iha ihb =>
    simp only [Shrub.depth, Shrub.fringe, List.length_append]
    omega

theorem fill_injective (f : Frame) {s t : Shrub} (h : f.fill s = f.fill t) : s = t := by
  cases f <;> simpa [Frame.fill] using h

theorem fill_deeper (f : Frame) (t : Shrub) : t.depth < (f.fill t).depth := by
  cases f <;> grind [Frame.fill, Shrub.depth]

theorem fill_balanced (f : Frame) (t : Shrub) (h : (f.fill t).balanced) : t.balanced := by
  cases f <;> simp_all [Frame.fill, Shrub.balanced]

theorem plug_append (fs gs : List Frame) (t : Shrub) : plug (fs ++ gs) t = plug gs (plug fs t) := by
  fun_induction plug fs t <;> simp [plug, *]

theorem plug_injective (fs : List Frame) {s t : Shrub} (h : plug fs s = plug fs t) : s = t := by
  induction fs generalizing s t with
  | nil => exact h
  | cons f fs ih => exact fill_injective f (ih h)

theorem plug_depth (fs : List Frame) (t : Shrub) : t.depth + fs.length ≤ (plug fs t).depth := by
  induction fs generalizing t with
  | nil => simp [plug]
  | cons f fs ih =>
    have := ih (f.fill t)
    have := fill_deeper f t
    simp only [plug, List.length_cons]
    omega

theorem plug_fixed (fs : List Frame) (t : Shrub) (h : plug fs t = t) : fs = [] := by
  have hd := plug_depth fs t
  rw [h] at hd
  apply List.eq_nil_of_length_eq_zero
  omega

theorem plug_balanced (fs : List Frame) (t : Shrub) (h : (plug fs t).balanced) : t.balanced := by
  induction fs generalizing t with
  | nil => exact h
  | cons f fs ih =>
    apply fill_balanced f
    exact ih _ h

theorem plug_fringe (fs : List Frame) (s t : Shrub) (h : s.fringe = t.fringe) : (plug fs s).fringe = (plug fs t).fringe := by
  induction fs generalizing s t with
  | nil => exact h
  | cons f fs ih =>
    apply ih
    cases f <;> simp [Frame.fill, Shrub.fringe, h]

theorem plug_leftmost (fs : List Frame) (t : Shrub) : plug (leftmost fs t).1 (.leaf (leftmost fs t).2) = plug fs t := by
  induction t generalizing fs with
  | leaf n => rfl
  | pair a b iha _ => simp [leftmost, iha, plug, Frame.fill]

theorem leftmost_head (fs : List Frame) (t : Shrub) : t.fringe.head? = some (leftmost fs t).2 := by
  fun_induction leftmost fs t <;> simp [Shrub.fringe, *]

theorem follow_append (t : Shrub) (p q : List Bool) : follow t (p ++ q) = (follow t p).bind (follow · q) := by
  fun_induction follow t p <;> simp_all [follow]

theorem follow_depth {t s : Shrub} {p : List Bool} (h : follow t p = some s) : s.depth + p.length ≤ t.depth := by
  fun_induction follow t p <;> grind [Shrub.depth]

theorem follow_fringe {t s : Shrub} {p : List Bool} (h : follow t p = some s) : ∀ n ∈ s.fringe, n ∈ t.fringe := by
  fun_induction follow t p <;> simp_all [Shrub.fringe]

theorem path_to_leaf (t : Shrub) (n : Nat) (h : n ∈ t.fringe) : ∃ p, follow t p = some (.leaf n) := by
  induction t with
  | leaf m =>
    refine ⟨[], ?_⟩
    simp_all [follow, Shrub.fringe]
  | pair a b iha ihb =>
    rcases List.mem_append.mp h with h | h
    · obtain ⟨p, hp⟩ := iha h
      exact ⟨false :: p, by simp [follow, hp]⟩
    · obtain ⟨p, hp⟩ := ihb h
      exact ⟨true :: p, by simp [follow, hp]⟩

theorem sparse_depth (n : Nat) : (sparse n).depth = n := by
  fun_induction sparse n <;> grind [Shrub.depth]

theorem sparse_balanced (n : Nat) : (sparse n).balanced = true := by
  fun_induction sparse n <;> grind [Shrub.balanced, Shrub.depth, sparse_depth]

theorem balanced_of_every_depth (n : Nat) : ∃ t : Shrub, t.balanced ∧ t.depth = n := by
  exact ⟨sparse n, sparse_balanced n, sparse_depth n⟩
