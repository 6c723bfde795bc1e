"""Every message under one name. The other modules here come from `make proto`."""

from adjudicator.v1.act_pb2 import *
from adjudicator.v1.clock_pb2 import *
from adjudicator.v1.decision_pb2 import *
from adjudicator.v1.deck_pb2 import *
from adjudicator.v1.error_pb2 import *
from adjudicator.v1.judging_service_pb2 import *
from adjudicator.v1.match_pb2 import *
from adjudicator.v1.matches_service_pb2 import *
from adjudicator.v1.orders_pb2 import *
from adjudicator.v1.proposal_pb2 import *
from adjudicator.v1.record_pb2 import *
from adjudicator.v1.rulebook_pb2 import *
from adjudicator.v1.rulebooks_service_pb2 import *
from adjudicator.v1.table_pb2 import *
from adjudicator.v1.tournament_pb2 import *
from adjudicator.v1.tournament_record_pb2 import *
from adjudicator.v1.tournaments_service_pb2 import *
from adjudicator.v1.wording_pb2 import *
