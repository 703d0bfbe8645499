/-! A two-counter automaton with jumps: runs with fuel, halting, and a few verified routines. -/

inductive Op where
  | incA | incB
  | decA (orJump : Nat)
  | goto (target : Nat)
  deriving DecidableEq

@[ext] structure Cfg where
  pc : Nat
  a : Nat
  b : Nat

def Op.apply : Op → Cfg → Cfg
  | .incA, c => ⟨c.pc + 1, c.a + 1, c.b⟩
  | .incB, c => ⟨c.pc + 1, c.a, c.b + 1⟩
  | .decA t, c => if c.a = 0 then ⟨t, 0, c.b⟩ else ⟨c.pc + 1, c.a - 1, c.b⟩
  | .goto t, c => ⟨t, c.a, c.b⟩

def tick (prog : List Op) (c : Cfg) : Option Cfg := prog[c.pc]?.map (·.apply c)

def runFor (prog : List Op) : Nat → Cfg → Option Cfg
  | 0, _ => none
  | n + 1, c => match tick prog c with
    | none => some c
    | some d => runFor prog n d

inductive Leads (prog : List Op) : Nat → Cfg → Cfg → Prop where
  | stay (c) : Leads prog 0 c c
  | go {n c d e} : tick prog c = some d → Leads prog n d e → Leads prog (n + 1) c e

inductive Halts (prog : List Op) : Cfg → Prop where
  | now {c} : tick prog c = none → Halts prog c
  | soon {c d} : tick prog c = some d → Halts prog d → Halts prog c

def Op.moveBy (k : Nat) : Op → Op
  | .decA t => .decA (t + k)
  | .goto t => .goto (t + k)
  | o => o

def Cfg.moveBy (k : Nat) (c : Cfg) : Cfg := { c with pc := c.pc + k }

def Cfg.credit (k : Nat) (c : Cfg) : Cfg := { c with b := c.b + k }

def Op.isJump : Op → Bool
  | .decA _ | .goto _ => true
  | _ => false

def pour : List Op := [.decA 3, .incB, .goto 0]

def spin : List Op := [.incA, .goto 0]

theorem apply_b_le (o : Op) (c : Cfg) : c.b ≤ (o.apply c).b := by
  cases o <;> grind [Op.apply]

theorem apply_sum_le (o : Op) (c : Cfg) : (o.apply c).a + (o.apply c).b ≤ c.a + c.b + 1 := by
  fun_cases Op.apply o c <;> grind

theorem apply_b_eq {o : Op} (h : o ≠ .incB) (c : Cfg) : (o.apply c).b = c.b := by
  unfold Op.apply
  split <;> grind

theorem apply_pc {o : Op} (h : o.isJump = false) (c : Cfg) : (o.apply c).pc = c.pc + 1 := by
  cases o <;> simp_all [Op.isJump, Op.apply]

theorem apply_credit (o : Op) (c : Cfg) (k : Nat) :
    o.apply (c.credit k) = (o.apply c).credit k := by
  cases o <;> grind [Op.apply, Cfg.credit]

theorem apply_moveBy (o : Op) (c : Cfg) (k : Nat) :
    (o.moveBy k).apply (c.moveBy k) = (o.apply c).moveBy k := by
  cases o <;> grind [Op.apply, Op.moveBy, Cfg.moveBy]

theorem moveBy_moveBy (o : Op) (j k : Nat) : (o.moveBy j).moveBy k = o.moveBy (j + k) := by
  cases o <;> simp [Op.moveBy, Nat.add_assoc]

theorem credit_injective {c d : Cfg} {k : Nat} (h : c.credit k = d.credit k) : c = d := by
  simp [Cfg.credit] at h
  ext <;> omega

theorem tick_eq_none (prog : List Op) (c : Cfg) : tick prog c = none ↔ prog.length ≤ c.pc := by
  simp [tick]

theorem tick_op {prog : List Op} {c d : Cfg} (h : tick prog c = some d) :
    ∃ o ∈ prog, d = o.apply c := by
  obtain ⟨o, ho, rfl⟩ := Option.map_eq_some_iff.mp h
  exact ⟨o, List.mem_of_getElem? ho, rfl⟩

theorem tick_in_range {prog : List Op} {c d : Cfg} (h : tick prog c = some d) :
    c.pc < prog.length := by
  apply Nat.lt_of_not_le
  rw [← tick_eq_none]
  simp [h]

theorem tick_append {prog : List Op} {c d : Cfg} (h : tick prog c = some d) (more : List Op) :
    tick (prog ++ more) c = some d := by
  have := tick_in_range h
  unfold tick at *
  rwa [List.getElem?_append_left this]

theorem tick_credit (prog : List Op) (c : Cfg) (k : Nat) :
    tick prog (c.credit k) = (tick prog c).map (Cfg.credit k) := by
  have : (c.credit k).pc = c.pc := rfl
  simp [tick, this, apply_credit, Function.comp_def]

theorem tick_relocate (pre prog : List Op) (c : Cfg) :
    tick (pre ++ prog.map (Op.moveBy pre.length)) (c.moveBy pre.length) =
      (tick prog c).map (Cfg.moveBy pre.length) := by
  have : (c.moveBy pre.length).pc = c.pc + pre.length := rfl
  unfold tick
  rw [this, List.getElem?_append_right (by omega)]
  simp [apply_moveBy, Function.comp_def]

section

variable {prog : List Op} {m n : Nat} {c d e : Cfg}

theorem leads_once (h : tick prog c = some d) : Leads prog 1 c d := by
  exact .go h (.stay d)

theorem leads_then (h₁ : Leads prog m c d) (h₂ : Leads prog n d e) : Leads prog (m + n) c e := by
  induction h₁ with
  | stay => simpa using h₂
  | go ht _ ih =>
    rw [Nat.add_right_comm]
    exact .go ht (ih h₂)

theorem leads_functional (h₁ : Leads prog n c d) (h₂ : Leads prog n c e) : d = e := by
  induction h₁ with
  | stay =>
    cases h₂
    rfl
  | go ht _ ih => cases h₂ <;> grind

theorem leads_b_le (h : Leads prog n c d) : c.b ≤ d.b := by
  induction h with
  | stay => omega
  | go ht _ ih =>
    obtain ⟨o, -, rfl⟩ := tick_op ht
    exact Nat.le_trans (apply_b_le o _) ih

theorem leads_sum_le (h : Leads prog n c d) : d.a + d.b ≤ c.a + c.b + n := by
  induction h with
  | stay => omega
  | @go n c _ _ ht _ ih =>
    obtain ⟨o, -, rfl⟩ := tick_op ht
    have := apply_sum_le o c
    omega

theorem leads_b_eq (hp : .incB ∉ prog) (h : Leads prog n c d) : d.b = c.b := by
  induction h with
  | stay => rfl
  | go ht _ ih =>
    obtain ⟨o, ho, rfl⟩ := tick_op ht
    rw [ih, apply_b_eq]
    rintro rfl
    contradiction

theorem leads_append (h : Leads prog n c d) (more : List Op) : Leads (prog ++ more) n c d := by
  induction h with
  | stay => constructor
  | go ht _ ih => exact .go (tick_append ht more) ih

theorem leads_credit (h : Leads prog n c d) (k : Nat) : Leads prog n (c.credit k) (d.credit k) := by
  induction h with
  | stay => constructor
  | go ht _ ih =>
    refine .go ?_ ih
    simp [tick_credit, ht]

theorem leads_relocate (h : Leads prog n c d) (pre : List Op) :
    Leads (pre ++ prog.map (Op.moveBy pre.length)) n (c.moveBy pre.length)
      (d.moveBy pre.length) := by
  induction h with
  | stay => constructor
  | go ht _ ih =>
    refine .go ?_ ih
    rw [tick_relocate, ht]
    rfl

theorem leads_from_end (hc : prog.length ≤ c.pc) (h : Leads prog n c d) : n = 0 ∧ d = c := by
  cases h with
  | stay => simp
  | go ht _ =>
    have := tick_in_range ht
    omega

theorem runFor_stops (h : runFor prog n c = some d) : tick prog d = none := by
  fun_induction runFor prog n c <;> simp_all

theorem runFor_succ (h : runFor prog n c = some d) : runFor prog (n + 1) c = some d := by
  fun_induction runFor prog n c <;> grind [runFor]

theorem runFor_le (h : runFor prog m c = some d) (hm : m ≤ n) : runFor prog n c = some d := by
  induction hm with
  | refl => exact h
  | step _ ih => exact runFor_succ ih

theorem runFor_agree (h₁ : runFor prog m c = some d) (h₂ : runFor prog n c = some e) : d = e := by
  have h₃ := runFor_le h₁ (Nat.le_max_left m n)
  have h₄ := runFor_le h₂ (Nat.le_max_right m n)
  simp_all

theorem runFor_leads (h : runFor prog n c = some d) : ∃ k < n, Leads prog k c d := by
  induction n generalizing c with
  | zero => simp [runFor] at h
  | succ n ih =>
    rw [runFor] at h
    split at h
    next =>
      cases h
      exact ⟨0, by omega, .stay _⟩
    next e he =>
      obtain ⟨k, hk, hl⟩ := ih h
      exact ⟨k + 1, by omega, .go he hl⟩

theorem runFor_skip (h : Leads prog n c d) (m : Nat) : runFor prog (m + n) c = runFor prog m d := by
  induction h with
  | stay => rfl
  | go ht _ ih => simp [← Nat.add_assoc, runFor, ht, ih]

theorem runFor_output_bound (h : runFor prog n c = some d) : d.b < c.a + c.b + n := by
  obtain ⟨k, hk, hl⟩ := runFor_leads h
  have := leads_sum_le hl
  omega

theorem halts_of_runFor (h : runFor prog n c = some d) : Halts prog c := by
  fun_induction runFor prog n c <;> grind [Halts]

theorem runFor_of_halts (h : Halts prog c) : ∃ n d, runFor prog n c = some d := by
  induction h with
  | @now c ht =>
    refine ⟨1, c, ?_⟩
    simp [runFor, ht]
  | soon ht _ ih =>
    obtain ⟨n, e, hn⟩ := ih
    refine ⟨n + 1, e, ?_⟩
    simp [runFor, ht, hn]

theorem halts_tick (ht : tick prog c = some d) : Halts prog c ↔ Halts prog d := by
  refine ⟨fun h => ?_, .soon ht⟩
  cases h <;> simp_all

theorem halts_leads (h : Leads prog n c d) : Halts prog c ↔ Halts prog d := by
  induction h with
  | stay => rfl
  | go ht _ ih => rw [halts_tick ht, ih]

theorem halts_empty (c : Cfg) : Halts [] c := by
  apply Halts.now
  simp [tick]

theorem not_halts_of_invariant (I : Cfg → Prop) (hI : ∀ c, I c → ∃ d, tick prog c = some d ∧ I d)
    (hc : I c) : ¬ Halts prog c := by
  intro h
  induction h with
  | now ht =>
    obtain ⟨d, hd, -⟩ := hI _ hc
    simp [ht] at hd
  | soon ht _ ih =>
    obtain ⟨d, hd, hi⟩ := hI _ hc
    grind

theorem self_loop_diverges (h : prog[c.pc]? = some (.goto c.pc)) : ¬ Halts prog c := by
  apply not_halts_of_invariant (· = c) _ rfl
  rintro x rfl
  simp [tick, h, Op.apply]

theorem jumpless_halts (hp : ∀ o ∈ prog, o.isJump = false) (c : Cfg) : Halts prog c := by
  suffices h : ∀ n (c : Cfg), prog.length ≤ c.pc + n → Halts prog c from
    h prog.length c (by omega)
  intro n
  induction n with
  | zero =>
    intro c hc
    exact .now ((tick_eq_none prog c).mpr hc)
  | succ n ih =>
    intro c hc
    cases ht : tick prog c with
    | none => exact .now ht
    | some d =>
      refine .soon ht (ih d ?_)
      obtain ⟨o, ho, rfl⟩ := tick_op ht
      rw [apply_pc (hp o ho)]
      omega

end

theorem pour_lap (a b : Nat) : Leads pour 3 ⟨0, a + 1, b⟩ ⟨0, a, b + 1⟩ := by
  apply Leads.go (d := ⟨1, a, b⟩)
  · simp [tick, pour, Op.apply]
  · exact .go rfl (leads_once rfl)

theorem pour_leads (a b : Nat) : Leads pour (3 * a + 1) ⟨0, a, b⟩ ⟨3, 0, a + b⟩ := by
  induction a generalizing b with
  | zero =>
    apply leads_once
    simp [tick, pour, Op.apply]
  | succ a ih =>
    have := leads_then (pour_lap a b) (ih (b + 1))
    grind

theorem pour_runs (a b : Nat) : runFor pour (1 + (3 * a + 1)) ⟨0, a, b⟩ = some ⟨3, 0, a + b⟩ := by
  rw [runFor_skip (pour_leads a b)]
  simp [runFor, tick, pour]

theorem pour_halts (a b : Nat) : Halts pour ⟨0, a, b⟩ := by
  exact halts_of_runFor (pour_runs a b)

theorem pour_adds {n a b : Nat} {d : Cfg} (h : runFor pour n ⟨0, a, b⟩ = some d) : d.b = a + b := by
  obtain rfl := runFor_agree h (pour_runs a b)
  rfl

theorem spin_leads (n a b : Nat) : Leads spin (2 * n) ⟨0, a, b⟩ ⟨0, a + n, b⟩ := by
  induction n with
  | zero => exact .stay _
  | succ n ih =>
    rw [Nat.mul_succ]
    apply leads_then ih
    exact .go rfl (leads_once rfl)

theorem spin_diverges (a b : Nat) : ¬ Halts spin ⟨0, a, b⟩ := by
  apply not_halts_of_invariant (·.pc < 2)
  · intro c hc
    obtain h | h : c.pc = 0 ∨ c.pc = 1 := by omega
    · simp [tick, spin, h, Op.apply]
    · simp [tick, spin, h, Op.apply]
  · simp

theorem spin_out_of_fuel (n a b : Nat) : runFor spin n ⟨0, a, b⟩ = none := by
  rw [Option.eq_none_iff_forall_ne_some]
  intro d h
  exact spin_diverges a b (halts_of_runFor h)
