/-! Big-step semantics and Hoare rules for a small imperative language. -/
namespace While

abbrev Store := Nat → Nat

inductive Cmd where
  | skip
  | act (f : Store → Store)
  | seq (c d : Cmd)
  | cond (b : Store → Bool) (c d : Cmd)
  | loop (b : Store → Bool) (c : Cmd)

inductive Exec : Cmd → Store → Store → Prop where
  | skip {s} : Exec .skip s s
  | act {f s} : Exec (.act f) s (f s)
  | seq {c d s t u} : Exec c s t → Exec d t u → Exec (.seq c d) s u
  | condT {b c d s t} : b s = true → Exec c s t → Exec (.cond b c d) s t
  | condF {b c d s t} : b s = false → Exec d s t → Exec (.cond b c d) s t
  | loopT {b c s t u} : b s = true → Exec c s t → Exec (.loop b c) t u → Exec (.loop b c) s u
  | loopF {b c s} : b s = false → Exec (.loop b c) s s

def Same (c d : Cmd) : Prop := ∀ s t, Exec c s t ↔ Exec d s t

def Triple (P : Store → Prop) (c : Cmd) (Q : Store → Prop) : Prop := ∀ s t, Exec c s t → P s → Q t

def Cmd.loopFree : Cmd → Bool
  | skip | act _ => true
  | seq c d | cond _ c d => c.loopFree && d.loopFree
  | loop _ _ => false

variable {c d e : Cmd} {s t u : Store} {b : Store → Bool} {P Q R : Store → Prop}

theorem exec_skip_iff : Exec .skip s t ↔ t = s := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    exact .skip

theorem exec_seq_iff : Exec (.seq c d) s u ↔ ∃ t, Exec c s t ∧ Exec d t u := by
  constructor
  · intro h
    cases h with
    | seq h1 h2 => exact ⟨_, h1, h2⟩
  · rintro ⟨t, h1, h2⟩
    exact .seq h1 h2

theorem exec_cond_iff : Exec (.cond b c d) s t ↔ if b s then Exec c s t else Exec d s t := by
  constructor
  · intro h
    cases h <;> simp_all
  · intro h
    split at h
    · apply Exec.condT <;> assumption
    · apply Exec.condF <;> simp_all

theorem Same.symm (h : Same c d) : Same d c := by
  intro s t
  exact (h s t).symm

theorem Same.trans (h1 : Same c d) (h2 : Same d e) : Same c e := by
  intro s t
  rw [h1 s t, h2 s t]

theorem skip_seq : Same (.seq .skip c) c := by
  simp [Same, exec_seq_iff, exec_skip_iff]

theorem seq_skip : Same (.seq c .skip) c := by
  simp [Same, exec_seq_iff, exec_skip_iff]

theorem seq_assoc : Same (.seq (.seq c d) e) (.seq c (.seq d e)) := by
  intro s t
  simp only [exec_seq_iff]
  grind

theorem cond_same : Same (.cond b c c) c := by
  simp [Same, exec_cond_iff]

theorem cond_not : Same (.cond (fun s => !b s) c d) (.cond b d c) := by
  intro s t
  simp only [exec_cond_iff]
  cases b s <;> simp

theorem Exec.deterministic (h1 : Exec c s t) (h2 : Exec c s u) : t = u := by
  induction h1 generalizing u <;> cases h2 <;> grind

theorem loop_exit (h : Exec (.loop b c) s t) : b t = false := by
  generalize hw : Cmd.loop b c = w at h
  induction h <;> grind

theorem forever_diverges : ¬ Exec (.loop (fun _ => true) c) s t := by
  intro h
  have := loop_exit h
  contradiction

theorem loopFree_terminates (h : c.loopFree = true) (s : Store) : ∃ t, Exec c s t := by
  induction c generalizing s with
  | skip => exact ⟨s, .skip⟩
  | act f => exact ⟨f s, .act⟩
  | seq c d ihc ihd =>
    simp [Cmd.loopFree] at h
    obtain ⟨t, ht⟩ := ihc h.1 s
    obtain ⟨u, hu⟩ := ihd h.2 t
    exact ⟨u, .seq ht hu⟩
  | cond b c d ihc ihd =>
    simp only [exec_cond_iff]
    cases b s <;> simp_all [Cmd.loopFree]
  | loop b c ih => simp [Cmd.loopFree] at h

theorem triple_skip : Triple P .skip P := by
  intro s t h hp
  cases h
  exact hp

theorem triple_act (f : Store → Store) : Triple (fun s => Q (f s)) (.act f) Q := by
  intro s t h hq
  cases h
  assumption

theorem triple_seq (h1 : Triple P c Q) (h2 : Triple Q d R) : Triple P (.seq c d) R := by
  intro s u h hp
  obtain ⟨t, hc, hd⟩ := exec_seq_iff.mp h
  exact h2 t u hd (h1 s t hc hp)

theorem triple_cond (h1 : Triple (fun s => P s ∧ b s = true) c Q)
    (h2 : Triple (fun s => P s ∧ b s = false) d Q) : Triple P (.cond b c d) Q := by
  intro s t h hp
  cases h with
  | condT hb hc => exact h1 s t hc ⟨hp, hb⟩
  | condF hb hd => exact h2 s t hd ⟨hp, hb⟩

theorem triple_weaken (h : Triple P c Q) (hq : ∀ s, Q s → R s) : Triple P c R := by
  intro s t hc hp
  apply hq
  exact h s t hc hp

theorem triple_loop (h : Triple (fun s => P s ∧ b s = true) c P) : Triple P (.loop b c) P := by
  intro s t hl hp
  generalize hw : Cmd.loop b c = w at hl
  unfold Triple at h
  induction hl <;> grind

theorem Same.triple (h : Same c d) (ht : Triple P c Q) : Triple P d Q := by
  intro s t hd
  apply ht
  exact (h s t).mpr hd

end While
