from tests.proofs import Proofs

PROOFS = Proofs("core")
proves, proves_each = PROOFS.proves, PROOFS.proves_each
