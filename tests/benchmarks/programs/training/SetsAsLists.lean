/-! Finite sets as lists without repetition: toggling, joining and symmetric difference. -/

namespace LSet

variable {α β : Type} [DecidableEq α] [DecidableEq β]

def add (s : List α) (a : α) : List α := if a ∈ s then s else s ++ [a]

def without (s : List α) (a : α) : List α := s.filter (· ≠ a)

def toggle (s : List α) (a : α) : List α := if a ∈ s then without s a else add s a

def absorb (s : List α) : List α → List α
  | [] => s
  | a :: t => absorb (add s a) t

def outside (s t : List α) : List α := s.filter (· ∉ t)

def either (s t : List α) : List α := outside s t ++ outside t s

def image (f : α → β) (s : List α) : List β := absorb [] (s.map f)

def overlaps : List α → List α → Bool
  | [], _ => false
  | a :: s, t => a ∈ t || overlaps s t

def Same (s t : List α) : Prop := ∀ a, a ∈ s ↔ a ∈ t

@[simp] theorem mem_add {s : List α} {a b : α} : b ∈ add s a ↔ b ∈ s ∨ b = a := by
  unfold add
  split <;> grind

@[simp] theorem mem_without {s : List α} {a b : α} : b ∈ without s a ↔ b ∈ s ∧ b ≠ a := by
  simp [without]

@[simp] theorem mem_outside {s t : List α} {a : α} : a ∈ outside s t ↔ a ∈ s ∧ a ∉ t := by
  simp [outside]

theorem add_of_mem {s : List α} {a : α} (h : a ∈ s) : add s a = s := by
  simp [add, h]

theorem add_add (s : List α) (a : α) : add (add s a) a = add s a := by
  apply add_of_mem
  simp

theorem prefix_add (s : List α) (a : α) : s <+: add s a := by
  by_cases h : a ∈ s <;> simp [add, h]

theorem nodup_add {s : List α} (h : s.Nodup) (a : α) : (add s a).Nodup := by
  unfold add
  split
  · assumption
  · rw [List.nodup_append]
    grind

theorem length_add_le (s : List α) (a : α) : (add s a).length ≤ s.length + 1 := by
  grind [add]

theorem without_of_not_mem {s : List α} {a : α} (h : a ∉ s) : without s a = s := by
  rw [without, List.filter_eq_self]
  grind

theorem without_add (s : List α) (a : α) : without (add s a) a = without s a := by
  unfold add
  split <;> simp [without]

theorem length_without {s : List α} {a : α} : (without s a).length + s.count a = s.length := by
  unfold without
  induction s <;> grind

theorem length_without_of_mem {s : List α} {a : α} (hs : s.Nodup) (h : a ∈ s) :
    (without s a).length + 1 = s.length := by
  have h1 := length_without (s := s) (a := a)
  have h2 := List.nodup_iff_count.mp hs a
  have h3 := List.count_pos_iff.mpr h
  omega

theorem mem_toggle {s : List α} {a b : α} : b ∈ toggle s a ↔ (b ∈ s ↔ b ≠ a) := by
  rw [toggle]
  split
  · rw [mem_without]
    grind
  · rw [mem_add]
    grind

theorem nodup_toggle {s : List α} (h : s.Nodup) (a : α) : (toggle s a).Nodup := by
  unfold toggle
  split
  · exact List.filter_sublist.nodup h
  · exact nodup_add h a

theorem toggle_toggle_of_not_mem {s : List α} {a : α} (h : a ∉ s) : toggle (toggle s a) a = s := by
  simp [toggle, h, without_add, without_of_not_mem h]

theorem toggle_ne (s : List α) (a : α) : toggle s a ≠ s := by
  intro h
  have := mem_toggle (s := s) (a := a) (b := a)
  simp [h] at this

theorem mem_absorb {s t : List α} {a : α} : a ∈ absorb s t ↔ a ∈ s ∨ a ∈ t := by
  induction t generalizing s <;> simp_all [absorb, or_assoc]

theorem nodup_absorb {s : List α} (h : s.Nodup) (t : List α) : (absorb s t).Nodup := by
  induction t generalizing s with
  | nil => exact h
  | cons a t ih =>
    apply ih
    exact nodup_add h a

theorem prefix_absorb (s t : List α) : s <+: absorb s t := by
  induction t generalizing s with
  | nil => simp [absorb]
  | cons a t ih => exact (prefix_add s a).trans (ih _)

theorem absorb_append (s t u : List α) : absorb s (t ++ u) = absorb (absorb s t) u := by
  fun_induction absorb s t <;> simp_all [absorb]

theorem absorb_eq_self {s t : List α} : absorb s t = s ↔ t ⊆ s := by
  constructor
  · intro h a ha
    rw [← h, mem_absorb]
    exact Or.inr ha
  · intro h
    induction t <;> simp_all [absorb, add_of_mem]

theorem absorb_absorb (s t : List α) : absorb (absorb s t) t = absorb s t := by
  rw [absorb_eq_self]
  intro a ha
  simp [mem_absorb, ha]

theorem absorb_sublist (s t : List α) : (absorb s t).Sublist (s ++ t) := by
  fun_induction absorb s t with
  | case1 => simp
  | case2 s a t ih =>
    refine ih.trans ?_
    unfold add
    split <;> simp

theorem length_absorb_le (s t : List α) : (absorb s t).length ≤ s.length + t.length := by
  simpa using (absorb_sublist s t).length_le

theorem absorb_of_nodup {s t : List α} (h : (s ++ t).Nodup) : absorb s t = s ++ t := by
  induction t generalizing s with
  | nil => simp [absorb]
  | cons a t ih =>
    have ha : a ∉ s := by grind [List.nodup_append]
    rw [absorb, add, if_neg ha, ih (by simpa using h)]
    simp

theorem getElem?_absorb {s : List α} {i : Nat} (h : i < s.length) (t : List α) :
    (absorb s t)[i]? = s[i]? := by
  obtain ⟨r, hr⟩ := prefix_absorb s t
  rw [← hr, List.getElem?_append_left h]

theorem mem_either {s t : List α} {a : α} : a ∈ either s t ↔ (a ∈ s ↔ a ∉ t) := by
  simp only [either, List.mem_append, mem_outside]
  grind

theorem either_self (s : List α) : either s s = [] := by
  rw [List.eq_nil_iff_forall_not_mem]
  simp [mem_either]

theorem either_perm (s t : List α) : (either s t).Perm (either t s) := by
  unfold either
  exact List.perm_append_comm

theorem nodup_either {s t : List α} (hs : s.Nodup) (ht : t.Nodup) : (either s t).Nodup := by
  rw [either, List.nodup_append]
  refine ⟨List.filter_sublist.nodup hs, List.filter_sublist.nodup ht, ?_⟩
  intro a ha b hb
  rw [mem_outside] at ha hb
  grind

theorem either_assoc (s t u : List α) : Same (either (either s t) u) (either s (either t u)) := by
  intro a
  simp only [mem_either]
  grind

theorem either_eq_nil {s t : List α} : either s t = [] ↔ Same s t := by
  simp only [List.eq_nil_iff_forall_not_mem, mem_either, Same]
  apply forall_congr'
  grind

theorem toggle_same_either (s : List α) (a : α) : Same (toggle s a) (either s [a]) := by
  intro b
  simp [mem_toggle, mem_either]

theorem toggle_toggle_perm {s : List α} (h : s.Nodup) (a : α) : (toggle (toggle s a) a).Perm s := by
  rw [List.perm_ext_iff_of_nodup (nodup_toggle (nodup_toggle h a) a) h]
  grind [mem_toggle]

theorem outside_outside (s t u : List α) : outside (outside s t) u = outside s (t ++ u) := by
  simp only [outside, List.filter_filter]
  congr 1
  funext a
  grind

theorem outside_antitone (s : List α) {t u : List α} (h : t ⊆ u) : outside s u ⊆ outside s t := by
  intro a ha
  rw [mem_outside] at ha ⊢
  exact ⟨ha.1, fun ht => ha.2 (h ht)⟩

theorem mem_image {f : α → β} {s : List α} {b : β} : b ∈ image f s ↔ ∃ a ∈ s, f a = b := by
  simp [image, mem_absorb]

theorem nodup_image (f : α → β) (s : List α) : (image f s).Nodup := by
  apply nodup_absorb
  simp

theorem length_image_le (f : α → β) (s : List α) : (image f s).length ≤ s.length := by
  simpa [image] using length_absorb_le [] (s.map f)

theorem image_id {s : List α} (h : s.Nodup) : image id s = s := by
  rw [image, List.map_id]
  exact absorb_of_nodup (s := []) h

theorem image_subset (f : α → β) {s t : List α} (h : s ⊆ t) : image f s ⊆ image f t := by
  intro b hb
  obtain ⟨a, ha, rfl⟩ := mem_image.mp hb
  exact mem_image.mpr ⟨a, h ha, rfl⟩

theorem Same.image_perm (f : α → β) {s t : List α} (h : Same s t) :
    (image f s).Perm (image f t) := by
  apply (List.perm_ext_iff_of_nodup (nodup_image f s) (nodup_image f t)).mpr
  intro b
  unfold Same at h
  simp [mem_image, h]

theorem overlaps_iff {s t : List α} : overlaps s t ↔ ∃ a ∈ s, a ∈ t := by
  induction s <;> simp_all [overlaps]

theorem overlaps_comm (s t : List α) : overlaps s t = overlaps t s := by
  rw [Bool.eq_iff_iff, overlaps_iff, overlaps_iff]
  grind

theorem overlaps_outside (s t : List α) : overlaps (outside s t) t = false := by
  rw [← Bool.not_eq_true, overlaps_iff]
  rintro ⟨a, h, g⟩
  simp_all

theorem outside_eq_self {s t : List α} : outside s t = s ↔ ¬ overlaps s t := by
  rw [overlaps_iff]
  simp [outside]

theorem either_of_not_overlaps {s t : List α} (h : ¬ overlaps s t) : either s t = s ++ t := by
  have g : ¬ overlaps t s := by rwa [overlaps_comm]
  rw [either, outside_eq_self.mpr h, outside_eq_self.mpr g]

end LSet
