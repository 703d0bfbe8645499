/-! Loops that overwrite, transform or copy a range of an array in place. -/

namespace RangeUpdate

variable {α : Type}

def paint (a : Array α) (v : α) (lo hi : Nat) : Array α :=
  if lo < hi then paint (a.setIfInBounds lo v) v (lo + 1) hi else a
termination_by hi - lo

def adjust (f : α → α) (a : Array α) (lo hi : Nat) : Array α :=
  if lo < hi then adjust f (a.modify lo f) (lo + 1) hi else a
termination_by hi - lo

def overlay (src dst : Array α) (off i : Nat) : Array α :=
  if h : i < src.size then overlay src (dst.setIfInBounds (off + i) src[i]) off (i + 1) else dst
termination_by src.size - i

def wipe (a : Array α) (v : α) : Array α := paint a v 0 a.size

def paintAll (a : Array α) : List (Nat × Nat × α) → Array α
  | [] => a
  | (lo, hi, v) :: rest => paintAll (paint a v lo hi) rest

@[simp] theorem size_paint (a : Array α) (v : α) (lo hi : Nat) :
    (paint a v lo hi).size = a.size := by
  fun_induction paint a v lo hi <;> simp_all

theorem paint_of_le (a : Array α) (v : α) {lo hi : Nat} (h : hi ≤ lo) : paint a v lo hi = a := by
  rw [paint]
  simp [Nat.not_lt.mpr h]

theorem getElem?_paint (a : Array α) (v : α) (lo hi k : Nat) :
    (paint a v lo hi)[k]? = if lo ≤ k ∧ k < hi ∧ k < a.size then some v else a[k]? := by
  fun_induction paint a v lo hi with
  | case1 a lo h ih =>
    rw [ih]
    grind
  | case2 a lo h => grind

theorem getElem_paint (a : Array α) (v : α) (lo hi k : Nat) (h : k < (paint a v lo hi).size) :
    (paint a v lo hi)[k] = if lo ≤ k ∧ k < hi then v else a[k]'(by simpa using h) := by
  have := getElem?_paint a v lo hi k
  grind [size_paint]

theorem paint_single (a : Array α) (v : α) (i : Nat) :
    paint a v i (i + 1) = a.setIfInBounds i v := by
  rw [paint]
  simp [paint_of_le]

theorem paint_paint (a : Array α) (v w : α) (lo hi : Nat) :
    paint (paint a v lo hi) w lo hi = paint a w lo hi := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_paint]
    split <;> rfl

theorem paint_adjacent (a : Array α) (v : α) {l m r : Nat} (h₁ : l ≤ m) (h₂ : m ≤ r) :
    paint (paint a v l m) v m r = paint a v l r := by
  apply Array.ext_getElem?
  intro k
  simp only [getElem?_paint, size_paint]
  grind

theorem paint_comm (a : Array α) (v w : α) {l r l' r' : Nat} (h : r ≤ l') :
    paint (paint a v l r) w l' r' = paint (paint a w l' r') v l r := by
  apply Array.ext
  · simp
  · intro k h₁ h₂
    grind [getElem_paint]

theorem mem_of_mem_paint {a : Array α} {v x : α} {lo hi : Nat} (h : x ∈ paint a v lo hi) :
    x ∈ a ∨ x = v := by
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem h
  rw [getElem_paint]
  split <;> simp

theorem self_mem_paint (a : Array α) (v : α) {lo hi : Nat} (h : lo < hi) (hs : lo < a.size) :
    v ∈ paint a v lo hi := by
  rw [Array.mem_iff_getElem?]
  refine ⟨lo, ?_⟩
  rw [getElem?_paint]
  simp [h, hs]

theorem map_paint {β : Type} (f : α → β) (a : Array α) (v : α) (lo hi : Nat) :
    (paint a v lo hi).map f = paint (a.map f) (f v) lo hi := by
  ext k h₁ h₂
  · simp
  · simp only [Array.getElem_map, getElem_paint]
    split <;> rfl

theorem paint_push (a : Array α) (v x : α) {lo hi : Nat} (h : hi ≤ a.size) :
    paint (a.push x) v lo hi = (paint a v lo hi).push x := by
  apply Array.ext_getElem?
  grind [getElem?_paint, size_paint]

theorem extract_paint (a : Array α) (v : α) {lo hi : Nat} (h : hi ≤ a.size) :
    (paint a v lo hi).extract lo hi = Array.replicate (hi - lo) v := by
  ext k h₁ h₂
  · simp [Nat.min_eq_left h]
  · grind [getElem_paint]

theorem paint_eq_empty {a : Array α} {v : α} {lo hi : Nat} : paint a v lo hi = #[] ↔ a = #[] := by
  rw [← Array.size_eq_zero_iff, size_paint]
  simp

theorem size_wipe (a : Array α) (v : α) : (wipe a v).size = a.size := by
  simp [wipe]

theorem wipe_eq_replicate (a : Array α) (v : α) : wipe a v = Array.replicate a.size v := by
  unfold wipe
  ext k h₁ h₂
  · simp
  · grind [getElem_paint]

theorem toList_wipe (a : Array α) (v : α) : (wipe a v).toList = List.replicate a.size v := by
  simp [wipe_eq_replicate]

theorem wipe_paint (a : Array α) (v w : α) (l r : Nat) : wipe (paint a v l r) w = wipe a w := by
  simp [wipe_eq_replicate]

@[simp] theorem size_adjust (f : α → α) (a : Array α) (lo hi : Nat) :
    (adjust f a lo hi).size = a.size := by
  fun_induction adjust f a lo hi
  · simp_all
  · rfl

theorem getElem?_adjust (f : α → α) (a : Array α) (lo hi k : Nat) :
    (adjust f a lo hi)[k]? = if lo ≤ k ∧ k < hi then a[k]?.map f else a[k]? := by
  fun_induction adjust f a lo hi <;> grind

theorem getElem_adjust (f : α → α) (a : Array α) (lo hi k : Nat) (h : k < a.size) :
    (adjust f a lo hi)[k]'(by simpa) = if lo ≤ k ∧ k < hi then f a[k] else a[k] := by
  have := getElem?_adjust f a lo hi k
  grind [size_adjust]

theorem adjust_id (a : Array α) (lo hi : Nat) : adjust id a lo hi = a := by
  apply Array.ext_getElem?
  simp [getElem?_adjust]

theorem adjust_adjust (f g : α → α) (a : Array α) (lo hi : Nat) :
    adjust f (adjust g a lo hi) lo hi = adjust (f ∘ g) a lo hi := by
  apply Array.ext_getElem?
  intro k
  simp only [getElem?_adjust]
  split <;> simp

theorem adjust_cancel {f g : α → α} (h : ∀ x, f (g x) = x) (a : Array α) (lo hi : Nat) :
    adjust f (adjust g a lo hi) lo hi = a := by
  have hfg : f ∘ g = id := funext h
  rw [adjust_adjust, hfg, adjust_id]

theorem adjust_whole (f : α → α) (a : Array α) : adjust f a 0 a.size = a.map f := by
  ext k h₁ h₂
  · simp
  · have hk : k < a.size := by simpa using h₂
    simp [getElem_adjust, hk]

theorem adjust_const (v : α) (a : Array α) (lo hi : Nat) :
    adjust (fun _ => v) a lo hi = paint a v lo hi := by
  ext k h₁ h₂
  · simp
  · rw [getElem_paint, getElem_adjust]

theorem adjust_preserves {P : α → Prop} {f : α → α} (hf : ∀ x, P x → P (f x)) {a : Array α}
    (ha : ∀ x ∈ a, P x) (lo hi : Nat) : ∀ x ∈ adjust f a lo hi, P x := by
  intro x hx
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem hx
  rw [size_adjust] at hk
  have := ha a[k] (by simp)
  grind [getElem_adjust]

@[simp] theorem size_overlay (src dst : Array α) (off i : Nat) :
    (overlay src dst off i).size = dst.size := by
  fun_induction overlay src dst off i <;> grind

theorem getElem?_overlay (src dst : Array α) (off i k : Nat) :
    (overlay src dst off i)[k]? =
      if off + i ≤ k ∧ k < off + src.size ∧ k < dst.size then src[k - off]? else dst[k]? := by
  fun_induction overlay src dst off i with
  | case1 dst i h ih =>
    rw [ih]
    by_cases hk : k = off + i <;> grind
  | case2 dst i h => grind

theorem overlay_empty (dst : Array α) (off i : Nat) : overlay #[] dst off i = dst := by
  unfold overlay
  simp

theorem overlay_same_size {src dst : Array α} (h : src.size = dst.size) :
    overlay src dst 0 0 = src := by
  apply Array.ext_getElem?
  intro k
  grind [getElem?_overlay]

theorem extract_overlay {src dst : Array α} {off : Nat} (h : off + src.size ≤ dst.size) :
    (overlay src dst off 0).extract off (off + src.size) = src := by
  apply Array.ext_getElem?
  intro k
  rw [Array.getElem?_extract, getElem?_overlay, size_overlay]
  grind

theorem mem_of_mem_overlay {src dst : Array α} {off i : Nat} {x : α}
    (h : x ∈ overlay src dst off i) : x ∈ src ∨ x ∈ dst := by
  obtain ⟨k, hk⟩ := Array.mem_iff_getElem?.mp h
  rw [getElem?_overlay] at hk
  split at hk
  · exact Or.inl (Array.mem_of_getElem? hk)
  · exact Or.inr (Array.mem_of_getElem? hk)

theorem overlay_replicate (dst : Array α) (v : α) (n off : Nat) :
    overlay (Array.replicate n v) dst off 0 = paint dst v off (off + n) := by
  apply Array.ext_getElem?
  intro k
  rw [getElem?_overlay, getElem?_paint]
  grind

theorem size_paintAll (a : Array α) (js : List (Nat × Nat × α)) :
    (paintAll a js).size = a.size := by
  induction js generalizing a <;> simp_all [paintAll]

theorem paintAll_append (a : Array α) (js ks : List (Nat × Nat × α)) :
    paintAll a (js ++ ks) = paintAll (paintAll a js) ks := by
  induction js generalizing a with
  | nil => rfl
  | cons j js ih => simp [paintAll, ih]

theorem paintAll_untouched (a : Array α) (js : List (Nat × Nat × α)) (k : Nat)
    (h : ∀ j ∈ js, k < j.1) : (paintAll a js)[k]? = a[k]? := by
  induction js generalizing a with
  | nil => rfl
  | cons j js ih =>
    obtain ⟨lo, hi, v⟩ := j
    simp only [List.forall_mem_cons] at h
    rw [paintAll, ih _ h.2]
    grind [getElem?_paint]

theorem mem_of_mem_paintAll {a : Array α} {js : List (Nat × Nat × α)} {x : α}
    (h : x ∈ paintAll a js) : x ∈ a ∨ ∃ j ∈ js, j.2.2 = x := by
  fun_induction paintAll a js with
  | case1 a => exact Or.inl h
  | case2 a lo hi v rest ih =>
    rcases ih h with h' | ⟨j, hj, rfl⟩
    · rcases mem_of_mem_paint h' with ha | rfl
      · exact Or.inl ha
      · simp
    · exact Or.inr ⟨j, by simp [hj], rfl⟩

theorem paint_nested (a : Array α) (v w : α) {l r l' r' : Nat} (hl : l' ≤ l) (hr : r ≤ r') :
    paint (paint a v l r) w l' r' = paint a w l' r' := by
  ext k h₁ h₂ <;> grind [getElem_paint, size_paint]

theorem paint_clamp (a : Array α) (v : α) (lo hi : Nat) :
    paint a v lo (min hi a.size) = paint a v lo hi := by
  apply Array.ext_getElem?
  grind [getElem?_paint]

theorem adjust_paint (f : α → α) (a : Array α) (v : α) (lo hi : Nat) :
    adjust f (paint a v lo hi) lo hi = paint a (f v) lo hi := by
  rw [← adjust_const, adjust_adjust, ← adjust_const]
  rfl

theorem adjust_injective {f : α → α} (hf : ∀ x, f (f x) = x) {a b : Array α} {lo hi : Nat}
    (h : adjust f a lo hi = adjust f b lo hi) : a = b := by
  rw [← adjust_cancel hf a lo hi, h]
  exact adjust_cancel hf b lo hi

theorem adjust_split (f : α → α) (a : Array α) {l m r : Nat} (h₁ : l ≤ m) (h₂ : m ≤ r) :
    adjust f (adjust f a l m) m r = adjust f a l r := by
  apply Array.ext_getElem?
  intro k
  grind [getElem?_adjust]

theorem overlay_self (a : Array α) : overlay a a 0 0 = a := by
  exact overlay_same_size rfl

theorem overlay_idem (src dst : Array α) (off i : Nat) :
    overlay src (overlay src dst off i) off i = overlay src dst off i := by
  apply Array.ext_getElem?
  intro k
  simp only [getElem?_overlay, size_overlay]
  split <;> rfl

end RangeUpdate
