/-! Rewriting strings of beads: derivations in context, invariants, normal forms and joinability. -/

namespace Beads

inductive Edit {α : Type} (rule : List α → List α → Prop) : List α → List α → Prop where
  | front {l r} (w) : rule l r → Edit rule (l ++ w) (r ++ w)
  | later {u w} (x) : Edit rule u w → Edit rule (x :: u) (x :: w)

inductive Edits {α : Type} (rule : List α → List α → Prop) : List α → List α → Prop where
  | none (w) : Edits rule w w
  | more {u v w} : Edits rule u v → Edit rule v w → Edits rule u w

inductive Bead where
  | red | blue
  deriving DecidableEq

inductive Slide : List Bead → List Bead → Prop where
  | swap : Slide [.blue, .red] [.red, .blue]

inductive Melt : List Bead → List Bead → Prop where
  | reds : Melt [.red, .red] []
  | blues : Melt [.blue, .blue] [.blue]

def disorder : List Bead → Nat
  | [] => 0
  | .red :: w => disorder w
  | .blue :: w => w.count .red + disorder w

def strand (r b : Nat) : List Bead := List.replicate r .red ++ List.replicate b .blue

section

variable {α : Type} {R S : List α → List α → Prop} {u v w : List α}

def Final (R : List α → List α → Prop) (w : List α) : Prop := ∀ v, ¬ Edit R w v

def Meet (R : List α → List α → Prop) (u v : List α) : Prop := ∃ w, Edits R u w ∧ Edits R v w

theorem edit_of_rule (h : R u v) : Edit R u v := by
  simpa using Edit.front [] h

theorem edit_prepend (p : List α) (h : Edit R u v) : Edit R (p ++ u) (p ++ v) := by
  induction p with
  | nil => exact h
  | cons x p ih => exact .later x ih

theorem edit_append (s : List α) (h : Edit R u v) : Edit R (u ++ s) (v ++ s) := by
  induction h with
  | front w hr =>
    simp only [List.append_assoc]
    exact .front _ hr
  | later x _ ih => exact .later x ih

theorem edit_site (h : Edit R u v) :
    ∃ p l r s, R l r ∧ u = p ++ (l ++ s) ∧ v = p ++ (r ++ s) := by
  induction h with
  | front w hr => exact ⟨[], _, _, w, hr, rfl, rfl⟩
  | later x _ ih =>
    obtain ⟨p, l, r, s, hr, rfl, rfl⟩ := ih
    exact ⟨x :: p, l, r, s, hr, rfl, rfl⟩

theorem edit_flip (h : Edit R u v) : Edit (fun l r => R r l) v u := by
  induction h with
  | front w hr => exact .front w hr
  | later x _ ih => exact .later x ih

theorem edit_mono (hs : ∀ l r, R l r → S l r) (h : Edit R u v) : Edit S u v := by
  induction h with
  | front w hr =>
    apply Edit.front
    exact hs _ _ hr
  | later x _ ih => exact .later x ih

theorem edit_reverse (h : Edit R u v) :
    Edit (fun l r => R l.reverse r.reverse) u.reverse v.reverse := by
  obtain ⟨p, l, r, s, hr, rfl, rfl⟩ := edit_site h
  simp only [List.reverse_append]
  apply edit_append
  apply edit_prepend
  apply edit_of_rule
  simpa using hr

theorem edit_shrinks (hr : ∀ l r, R l r → r.length < l.length) (h : Edit R u v) :
    v.length < u.length := by
  induction h <;> grind

theorem edit_perm (hr : ∀ l r, R l r → l.Perm r) (h : Edit R u v) : u.Perm v := by
  induction h with
  | front w h => exact (hr _ _ h).append_right w
  | later x _ ih => simpa using ih

theorem edits_one (h : Edit R u v) : Edits R u v := by
  exact .more (.none u) h

theorem edits_trans (h₁ : Edits R u v) (h₂ : Edits R v w) : Edits R u w := by
  induction h₂ with
  | none => assumption
  | more _ he ih => exact .more ih he

theorem edits_start (h : Edits R u w) : u = w ∨ ∃ v, Edit R u v ∧ Edits R v w := by
  induction h with
  | none => exact .inl rfl
  | more _ he ih =>
    right
    obtain rfl | ⟨x, h₁, h₂⟩ := ih
    · exact ⟨_, he, .none _⟩
    · exact ⟨x, h₁, .more h₂ he⟩

theorem edits_prepend (p : List α) (h : Edits R u v) : Edits R (p ++ u) (p ++ v) := by
  induction h with
  | none => constructor
  | more _ he ih => exact .more ih (edit_prepend p he)

theorem edits_append (s : List α) (h : Edits R u v) : Edits R (u ++ s) (v ++ s) := by
  induction h <;> grind [Edits, edit_append]

theorem edits_cons (x : α) (h : Edits R u v) : Edits R (x :: u) (x :: v) := by
  exact edits_prepend [x] h

theorem edits_parallel {u' v' : List α} (h₁ : Edits R u u') (h₂ : Edits R v v') :
    Edits R (u ++ v) (u' ++ v') := by
  apply edits_trans (edits_append v h₁)
  exact edits_prepend u' h₂

theorem edits_invariant {β : Type} (f : List α → β) (hf : ∀ u v, Edit R u v → f u = f v)
    (h : Edits R u v) : f u = f v := by
  induction h <;> grind

theorem final_edits (hf : Final R u) (h : Edits R u v) : u = v := by
  rcases edits_start h with he | ⟨x, hx, -⟩
  · exact he
  · exact absurd hx (hf x)

theorem final_infix (hf : Final R w) (h : u <:+: w) : Final R u := by
  obtain ⟨p, s, rfl⟩ := h
  intro v hv
  exact hf _ (edit_append s (edit_prepend p hv))

theorem final_exists (μ : List α → Nat) (hμ : ∀ u v, Edit R u v → μ v < μ u) (w : List α) :
    ∃ v, Edits R w v ∧ Final R v := by
  induction hn : μ w using Nat.strongRecOn generalizing w with
  | ind n ih =>
    by_cases h : ∃ v, Edit R w v
    · obtain ⟨v, hv⟩ := h
      obtain ⟨x, hx, hf⟩ := ih (μ v) (hn ▸ hμ w v hv) v rfl
      exact ⟨x, edits_trans (edits_one hv) hx, hf⟩
    · refine ⟨w, .none w, ?_⟩
      simpa [Final] using h

theorem meet_symm (h : Meet R u v) : Meet R v u := by
  obtain ⟨w, h₁, h₂⟩ := h
  exact ⟨w, h₂, h₁⟩

theorem meet_of_edits (h : Edits R u v) : Meet R u v := by
  refine ⟨v, h, ?_⟩
  constructor

theorem meet_append {u' v' : List α} (h₁ : Meet R u u') (h₂ : Meet R v v') :
    Meet R (u ++ v) (u' ++ v') := by
  obtain ⟨x, hx, hx'⟩ := h₁
  obtain ⟨y, hy, hy'⟩ := h₂
  refine ⟨x ++ y, ?_, ?_⟩ <;> apply edits_parallel <;> assumption

theorem meet_final (hu : Final R u) (hv : Final R v) (h : Meet R u v) : u = v := by
  obtain ⟨w, h₁, h₂⟩ := h
  rw [final_edits hu h₁, final_edits hv h₂]

end

variable {u v w : List Bead}

theorem count_red_add_blue (w : List Bead) : w.count .red + w.count .blue = w.length := by
  induction w with
  | nil => rfl
  | cons x w ih => cases x <;> grind

theorem slide_perm (h : Edit Slide u v) : u.Perm v := by
  apply edit_perm _ h
  intro l r hr
  cases hr
  apply List.Perm.swap

theorem slides_count (h : Edits Slide u v) (x : Bead) : u.count x = v.count x := by
  apply edits_invariant (List.count x) _ h
  intro a b he
  exact (slide_perm he).count_eq x

theorem slides_length (h : Edits Slide u v) : u.length = v.length := by
  simp only [← count_red_add_blue]
  rw [slides_count h, slides_count h]

theorem disorder_append (u v : List Bead) :
    disorder (u ++ v) = disorder u + disorder v + u.count .blue * v.count .red := by
  fun_induction disorder u <;> grind [disorder]

theorem slide_disorder (h : Edit Slide u v) : disorder u = disorder v + 1 := by
  induction h with
  | front w hr =>
    cases hr
    simp [disorder]
    omega
  | later x he ih =>
    have := (slide_perm he).count_eq .red
    cases x <;> grind [disorder]

theorem disorder_reds (n : Nat) : disorder (List.replicate n .red) = 0 := by
  induction n <;> simp_all [List.replicate_succ, disorder]

theorem disorder_blues (n : Nat) : disorder (List.replicate n .blue) = 0 := by
  induction n <;> simp_all [List.replicate_succ, disorder, List.count_replicate]

theorem disorder_strand (r b : Nat) : disorder (strand r b) = 0 := by
  simp [strand, disorder_append, disorder_reds, disorder_blues, List.count_replicate]

theorem strand_final (r b : Nat) : Final Slide (strand r b) := by
  intro v h
  have := slide_disorder h
  rw [disorder_strand] at this
  omega

theorem blue_passes (r b : Nat) : Edits Slide (.blue :: strand r b) (strand r (b + 1)) := by
  induction r with
  | zero => exact .none _
  | succ r ih =>
    refine edits_trans ?_ (edits_cons .red ih)
    apply edits_one
    exact Edit.front (strand r b) Slide.swap

theorem slides_to_strand (w : List Bead) :
    Edits Slide w (strand (w.count .red) (w.count .blue)) := by
  induction w with
  | nil => exact .none _
  | cons x w ih =>
    cases x with
    | red => simpa [strand, List.replicate_succ] using edits_cons .red ih
    | blue =>
      apply edits_trans (edits_cons .blue ih)
      simpa using blue_passes (w.count .red) (w.count .blue)

theorem slide_meet_iff : Meet Slide u v ↔ ∀ x, u.count x = v.count x := by
  constructor
  · rintro ⟨w, h₁, h₂⟩ x
    rw [slides_count h₁, slides_count h₂]
  · intro h
    refine ⟨_, slides_to_strand u, ?_⟩
    rw [h, h]
    apply slides_to_strand

theorem slide_confluent (h₁ : Edits Slide w u) (h₂ : Edits Slide w v) : Meet Slide u v := by
  rw [slide_meet_iff]
  intro x
  rw [← slides_count h₁, slides_count h₂]

theorem slide_final_iff : Final Slide w ↔ ∃ r b, w = strand r b := by
  constructor
  · intro h
    exact ⟨_, _, final_edits h (slides_to_strand w)⟩
  · rintro ⟨r, b, rfl⟩
    apply strand_final

theorem melt_shrinks (h : Edit Melt u v) : v.length < u.length := by
  refine edit_shrinks ?_ h
  intro l r hr
  cases hr <;> simp

theorem melt_terminates (w : List Bead) : ∃ v, Edits Melt w v ∧ Final Melt v := by
  apply final_exists List.length
  intro u v h
  exact melt_shrinks h

theorem melt_parity (h : Edit Melt u v) : u.count .red % 2 = v.count .red % 2 := by
  obtain ⟨p, l, r, s, hr, rfl, rfl⟩ := edit_site h
  cases hr <;> grind

theorem melt_keeps_blue (h : Edit Melt u v) : .blue ∈ u ↔ .blue ∈ v := by
  induction h with
  | front w hr => cases hr <;> simp
  | later x _ ih => simp [ih]

theorem melts_away (h : Edits Melt w []) : w.count .red % 2 = 0 ∧ .blue ∉ w := by
  constructor
  · exact edits_invariant (fun w => w.count .red % 2) (fun _ _ => melt_parity) h
  · have := edits_invariant (Bead.blue ∈ ·) (fun _ _ he => propext (melt_keeps_blue he)) h
    simpa using this

theorem even_reds_melt (n : Nat) : Edits Melt (List.replicate (2 * n) .red) [] := by
  induction n with
  | zero => exact .none _
  | succ n ih =>
    refine edits_trans (edits_one ?_) ih
    exact Edit.front (List.replicate (2 * n) .red) Melt.reds

theorem blues_melt (n : Nat) : Edits Melt (List.replicate (n + 1) .blue) [.blue] := by
  induction n with
  | zero => exact .none _
  | succ n ih =>
    apply Edits.more (edits_cons .blue ih)
    exact edit_of_rule .blues

theorem lone_bead_stays (x : Bead) : ¬ Edits Melt [x] [] := by
  intro h
  have := melts_away h
  cases x <;> simp at this

end Beads
